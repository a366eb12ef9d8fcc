import re
import secrets
from datetime import timedelta

import pytest

from chalicelib import catalog
from chalicelib.accounts import mail
from chalicelib.accounts import store as account_store
from chalicelib.games.cybertyper import race_store
from chalicelib.games.empires import service as empires_service
from chalicelib.jobs import sweep
from chalicelib.runs import results
from chalicelib.stores import mongo, mysql
from chalicelib.stores.outages import Unavailable
from chalicelib.web import idempotency
from tests.support import contests, delving, duels, empires, empires_content, hopper, typer
from tests.support import hopper_sharing as sharing
from tests.support.accounts import PASSWORD, form, registered, score, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.doodles import as_member, served
from tests.support.sockets import ticket_for
from tests.support.staff import CONSOLE, as_owner

ADA, RACES, EMPIRES = "ada@example.com", f"{typer.API}/races", "/api/empires"
KEY = {"Idempotency-Key": "k"}
# A repeat of these makes a new credential, since the first was never stored.
NEW_CREDENTIALS = ("sessions", "live_tickets", "club_login_codes", "mailed_links")

game = pytest.fixture(served)


def state():
    tables = set(mysql.column("SHOW TABLES")) - {"rate_limits", "keyed_writes", "cybertyper_words"}
    tables -= {"content_documents", *NEW_CREDENTIALS}
    found = {table: mysql.tuples(f"SELECT * FROM {table}") for table in tables}
    with mongo.database() as database:
        names = set(database.list_collection_names()) - {*NEW_CREDENTIALS, "live_connections"}
        return found | {name: list(database[name].find()) for name in names}


def stored():
    return str(mysql.tuples("SELECT * FROM keyed_writes"))


class Repeater:
    """Sends each write twice, as a page does whose first reply was lost."""

    def __init__(self, api, mailbox):
        self.api, self.mailbox, self.sent = api, mailbox, []

    def __call__(self, method, path, /, *, differs=None, **body):
        headers = {"Idempotency-Key": secrets.token_hex()}
        request = self.api.build_request(method, path, json=body, headers=headers)
        first = self.api.send(request)
        assert first.is_success, (path, first.text)
        before = state(), self.mailbox.to(ADA)
        again = self.api.send(request)
        assert (state(), self.mailbox.to(ADA)) == before, path
        assert again.status_code == first.status_code, (path, again.text)
        replies = [reply.json() or {} for reply in (first, again)]
        assert replies[0] | {differs: 0} == replies[1] | {differs: 0}, path
        assert ("set-cookie" in again.headers) == ("set-cookie" in first.headers), path
        secret = [*self.api.cookies.values(), str(replies[0].get(differs, "Bobbin")), "Bobbin"]
        assert not [each for each in secret if each in stored()], path
        self.sent.append(f"{method} {path.partition('?')[0]}")
        return first.json()


def walk_accounts(twice, mailbox):
    twice("POST", "/api/auth/guest")
    twice("POST", "/api/auth/signup", **form())
    twice("POST", "/api/auth/verification-mail")
    twice("POST", "/api/auth/link", token=mailbox.token(ADA), purpose="verify")
    twice("POST", "/api/auth/verify", token=mailbox.token(ADA))
    twice("POST", "/api/auth/logout")
    twice("POST", "/api/auth/reset-mail", email=ADA)
    twice("POST", "/api/auth/reset", token=mailbox.token(ADA), password="a new one")
    twice("PATCH", "/api/me", password=PASSWORD, current_password="a new one")
    twice("POST", "/api/auth/login", email=ADA, password=PASSWORD)
    twice("POST", "/api/live/tickets", room="realm", differs="ticket")
    twice("DELETE", "/api/notices?through=1")


def walk_runs(twice, api, clock):
    game = typer.play(api, twice("POST", f"{typer.API}/runs", player_name="Ada", level=1)).shoot()
    ticket = twice("POST", "/api/platformer/runs", stage="1-1")
    clock.advance(minutes=20)
    twice("POST", f"{typer.API}/ranking", run=game.ticket["id"], inputs=game.log)
    lost = hopper.losing_log("1-1", ticket["seed"])
    twice("POST", f"/api/platformer/runs/{ticket['id']}/finish", inputs=lost)
    run = twice("POST", "/api/dungeon/runs", name="Hero", method="roll")
    twice("POST", f"/api/dungeon/runs/{run['id']}/moves", move="become:mage", version=0)
    lean = f"/api/dungeon/runs/{run['id']}/lean/moves"
    twice("POST", lean, move="fight", version=1, differs="changes")  # a repeat gets every field


def walk_stages(twice, clock):
    def clear(address):
        ticket = twice("POST", f"{address}/runs")
        clock.advance(minutes=1)
        twice("POST", f"{address}/runs/{ticket['id']}/finish", inputs=sharing.to_the_end(ticket))

    made = twice("POST", f"{sharing.API}/drafts", text=sharing.text())
    draft = f"{sharing.API}/drafts/{made['id']}"
    twice("PATCH", draft, text=sharing.text("Skip"), revision=made["revision"])
    clear(draft)
    clear(f"{sharing.API}/published/{twice('POST', f'{draft}/publish')['id']}")
    twice("DELETE", draft)


def walk_races(twice, bob, open_socket):
    twice("POST", RACES, player_name="Ada", level=1)
    id = ok(bob.post(RACES, json={"player_name": "Bobbin", "level": 1}), 201)["id"]
    open_socket(ticket_for(bob, f"race:{id}")).drain()
    twice("POST", f"{RACES}/{id}/join", player_name="Ada")
    twice("POST", f"{RACES}/{id}/settings", mode="sprint")
    twice("POST", f"{RACES}/{id}/start", round=1)
    twice("POST", f"{RACES}/{id}/leave")
    hosted = twice("POST", RACES, player_name="Ada", level=1, host=True)["id"]
    ok(bob.post(f"{RACES}/{hosted}/join", json={"player_name": "Bobbin"}))
    twice("POST", f"{RACES}/{hosted}/remove", name="Bobbin")


def walk_empires(twice, api, bob, clock):
    action = twice("POST", f"{EMPIRES}/realm")["actions"][0]["id"]
    empires.found(bob)
    twice("POST", empires.ALLIANCE, id=empires.ally(bob))
    ok(empires.call_raid(bob))
    twice("POST", f"{empires.ALLIANCE}/raid/join", number=1)
    clock.advance(hours=1)
    twice("DELETE", empires.ALLIANCE)
    ok(bob.delete(empires.ALLIANCE))
    empires.ally(api, bob)
    twice("POST", f"{empires.ALLIANCE}/raid", number=1, target="cove", size=2)
    twice("POST", f"{empires.ALLIANCE}/raid/call-off", number=1)
    twice("DELETE", f"{empires.ALLIANCE}/members/{empires.alliance_of(api)['members'][1]['id']}")
    twice("POST", f"{EMPIRES}/skills", fear=1)
    twice("POST", f"{EMPIRES}/market", scrolls=1)
    twice("POST", f"{EMPIRES}/actions/{action}/start")
    twice("POST", f"{EMPIRES}/actions/{action}/speed-up")
    twice("POST", f"{EMPIRES}/labours/coins/start")
    twice("POST", f"{EMPIRES}/news/read", through=1)
    (realm,) = ok(api.get(f"{EMPIRES}/realms"))["realms"]
    twice("POST", f"{EMPIRES}/realms/choice", keep=realm["id"], give_up=[])
    empires.one_adventure_short_of_the_end_of("hard", api)
    clock.advance(hours=1)
    twice("POST", f"{EMPIRES}/reign", edicts=["walls"])


def walk_capital(twice, api, clock):
    empires_content.found_on(api, empires_content.small())
    twice("POST", f"{EMPIRES}/buildings/farm/build")
    twice("POST", f"{EMPIRES}/labours/coins/start", repeat=True)
    clock.advance(hours=6)
    twice("POST", f"{EMPIRES}/stores/empty")
    twice("DELETE", f"{EMPIRES}/buildings/farm")
    twice("POST", f"{EMPIRES}/labours/coins/stop")
    twice(
        "POST", f"{EMPIRES}/dilemmas/{empires.realm_of(api)['dilemmas'][0]['id']}/answer", answer=1
    )
    twice("POST", f"{EMPIRES}/actions/easy-0/queue", retry=True)
    twice("DELETE", f"{EMPIRES}/actions/easy-0/queue")
    twice("POST", f"{empires.ALLIANCE}/wonder", stage=1, coins=5)


def walk_creations(twice, bob, game):
    own = "/api/creations/" + twice("POST", game.url, title="Cat")["id"]
    twice("PATCH", own, listed=True)
    twice("DELETE", own)
    his = game.made(bob)
    twice("POST", f"{his}/favourite")
    twice("DELETE", f"{his}/favourite")
    twice("POST", f"{his}/report")
    twice("POST", f"{typer.API}/lists/preview", text="cat")
    twice("POST", f"{typer.API}/lists", title="Pets", text="cat")


def walk_contests(twice, pupil, club_id):
    club, form = f"/api/clubs/{club_id}", {"zone": "UTC", "ends": contests.local(hours=1)}
    for kind, game in [("cybertyper.sprint", typer.API), ("platformer.time", sharing.API)]:
        id = twice("POST", f"{club}/contests", kind=kind, **form)["id"]
        pupil("POST", f"{game}/clubs/{club_id}/contests/{id}/runs")
    id = twice("POST", f"{club}/contests", kind="empires.renown", **form)["id"]
    pupil("POST", f"{club}/contests/{id}/entry")
    twice("PATCH", f"{club}/contests/{id}", stop="now")
    twice("DELETE", f"{club}/contests/{id}")
    twice("POST", f"{club}/race")
    twice("POST", f"{typer.API}/clubs/{club_id}/race/join")
    twice("POST", f"{club}/race/start")
    twice("DELETE", f"{club}/race")


def walk_clubs(twice, bob, new_client, mailbox, game):
    made = twice("POST", "/api/clubs", name="Owls")
    club = f"/api/clubs/{made['id']}"
    twice("PATCH", club, name="Night owls")
    code = twice("POST", f"{club}/code")["code"]
    ok(bob.post("/api/clubs/join", json={"code": code}))
    pupil = Repeater(new_client(), mailbox)
    member = f"{club}/members/" + pupil("POST", "/api/clubs/join", code=code, name="Cy")["me"]["id"]
    pupil("POST", f"{club}/account", nickname="Cyril", password=PASSWORD)
    way_in = twice("POST", f"{member}/login-code", differs="code")["code"]
    pupil("POST", "/api/clubs/login", code=way_in, password="a new one")
    twice("PATCH", member, name="Cy B")
    doodle = game.made(bob).rpartition("/")[2]
    twice("POST", f"{club}/shelf", creation=doodle)
    twice("DELETE", f"{club}/shelf/{doodle}")
    walk_contests(twice, pupil, made["id"])
    pupil("DELETE", f"{club}/membership")
    twice("DELETE", f"{club}/members/{ok(bob.get(club))['me']['id']}")
    twice("DELETE", club)
    assert code not in stored()
    twice.sent += pupil.sent


def walk_duels(twice, api, bob, clock):
    def tried(game, start):
        duel = duels.send(bob, game)["id"]
        return duel, twice("POST", f"{start}/duels/{duel}/runs")

    duels.typed(bob, clock, name="Bob")
    tried("cybertyper", typer.API)
    delving.win(bob)
    tried("dungeon", "/api/dungeon")
    hopper.clear(bob, clock)
    duel, ticket = tried("platformer", sharing.API)
    lost = sharing.to_the_end(ticket)
    clock.advance(minutes=20)
    twice("POST", f"{sharing.API}/duels/{duel}/runs/{ticket['id']}/finish", inputs=lost)
    twice("POST", f"{duels.API}/{duel}/name", name="Ada")
    own = f"{duels.API}/{twice('POST', duels.API, game='empires')['id']}"
    (friend := Repeater(bob, twice.mailbox))("POST", f"{own}/accept")
    twice.sent += friend.sent
    twice("POST", f"{duels.API}/seen", through=ok(api.get(duels.API))["as_of"])
    twice("DELETE", own)


def walk_console(twice, new_client):
    """Each page's writes, by an owner."""
    owner = Repeater(as_owner(new_client()), twice.mailbox)
    owner.sent = twice.sent
    for walk in (
        walk_staff,
        walk_overview,
        walk_players,
        walk_reports,
        walk_content,
        walk_arcade,
    ):
        walk(owner)


def walk_players(twice):
    dora = registered("Dora")
    account_store.set_password(dora, "a hash")
    twice("POST", f"{CONSOLE}/players/{dora}/rename")
    twice("POST", f"{CONSOLE}/players/{dora}/ban", reason="Rude.", hours=1)
    twice("DELETE", f"{CONSOLE}/players/{dora}/ban")
    twice("POST", f"{CONSOLE}/players/{dora}/reset-link", differs="link")
    twice("DELETE", f"{CONSOLE}/players/scores/{score(dora, 5)}")


def walk_reports(twice):
    (run,) = mysql.column("SELECT run_id FROM cybertyper_ranking ORDER BY serial LIMIT 1")
    results.set_status(run, "held")
    twice("POST", f"{CONSOLE}/held/{run}/release")
    twice("POST", "/api/reports", about="typed_name", target=run)
    (id,) = mysql.column("SELECT id FROM reported_names")
    thing = f"{CONSOLE}/reports/{id}"
    twice("POST", f"{thing}/dismiss")
    twice("POST", f"{thing}/reopen")
    twice("POST", f"{thing}/hide", reason="Rude.")
    twice("POST", f"{thing}/unhide")
    twice("POST", f"{thing}/rename", name="Kinder")
    results.set_status(run, "held")
    twice("DELETE", f"{CONSOLE}/held/{run}")


def walk_content(twice):
    stage = ok(twice.api.get(f"{CONSOLE}/featured/candidates?text=spring"))["candidates"][0]
    twice("POST", f"{CONSOLE}/featured", link=stage["creation"]["id"])
    twice("DELETE", f"{CONSOLE}/featured/{stage['creation']['id']}")
    files = [{"name": "words.txt", "data": "Y2F0"}]
    (checked,) = twice("POST", f"{CONSOLE}/content/check", files=files)["kinds"]
    usual = ok(twice.api.get(f"{CONSOLE}/content"))["kinds"][0]["version"]
    twice("POST", f"{CONSOLE}/content", files=files)
    twice("POST", f"{CONSOLE}/content/words/back", seen=checked["version"], to=usual)


def walk_arcade(twice):
    twice("PATCH", f"{CONSOLE}/arcade", notice="Finals on Friday")


def walk_staff(twice):
    twice("POST", f"{CONSOLE}/staff", nickname="Bobbin")
    twice("DELETE", f"{CONSOLE}/staff/Bobbin")
    twice("POST", f"{CONSOLE}/login", password=PASSWORD)


def walk_overview(twice):
    twice("POST", f"{CONSOLE}/overview/count")


def test_every_write_in_the_catalogue_is_done_once(
    api, new_client, mailbox, clock, open_socket, monkeypatch, game
):
    monkeypatch.setattr(empires_service, "new_dice", lambda: empires.Loaded(succeeds=True))
    twice, bob = Repeater(api, mailbox), as_member(new_client(), "Bobbin")
    ok(api.post("/api/auth/guest"))
    walk_accounts(twice, mailbox)
    walk_runs(twice, api, clock)
    walk_stages(twice, clock)
    walk_races(twice, bob, open_socket)
    walk_empires(twice, api, bob, clock)
    walk_capital(twice, api, clock)
    walk_duels(twice, api, bob, clock)
    walk_creations(twice, bob, game)
    walk_clubs(twice, bob, new_client, mailbox, game)
    walk_console(twice, new_client)
    player_id = ok(api.get("/api/me"))["id"]
    twice("DELETE", "/api/me")
    assert (player_id in stored(), "Ada" in stored(), ADA in stored()) == (False, False, False)

    shipped = [game.routes for game in catalog.SHIPPED]
    added = [game.routes for game in catalog.GAMES if game.routes not in shipped]
    writes = [
        f"{route.method} {route.path}"
        for group in catalog.every_route()
        for route in group.all
        if route.method != "GET" and group not in added  # an added game has its own tests
    ]
    patterns = {write: re.compile(re.sub(r"{\w+}", "[^/]+", write)) for write in writes}
    forgotten = [
        w for w, pattern in patterns.items() if not any(map(pattern.fullmatch, twice.sent))
    ]
    assert not forgotten, "Add these to the walk above."


def open_race(api, level=1, key=KEY):
    return api.post(RACES, json={"player_name": "A", "level": level}, headers=key)


def ask_for_reset(api):
    return api.post("/api/auth/reset-mail", json={"email": ADA}, headers=KEY)


def test_copies_at_once_open_one_race_and_no_other_request_reaches_it(api, new_client):
    player = ok(api.post("/api/auth/guest"))
    assert len({ok(reply, 201)["id"] for reply in at_once(open_race, [api] * 6)}) == 1
    assert len(race_store.of_player(player["id"])) == 1
    others = [open_race(new_client()), open_race(api, level=2), open_race(api, key={})]
    assert len({ok(reply, 201)["id"] for reply in (open_race(api), *others)}) == 4


def test_repeats_spend_no_mail_and_no_allowance(api, new_client, mailbox, clock):
    sign_up(api)
    for reply in at_once(ask_for_reset, [new_client()] * 8):
        ok(reply)
    for _ in range(8):
        ok(api.post("/api/auth/verification-mail", headers=KEY))
    assert len(mailbox.to(ADA)) == 3

    change = {"email": "new@example.com", "current_password": PASSWORD}
    at_once(lambda _: ok(api.patch("/api/me", json=change, headers=KEY)), range(3))
    assert len(mailbox.to("new@example.com")) == 1


@pytest.mark.parametrize("by", ["change", "reset link"])
def test_two_copies_of_a_new_password_both_log_in(api, new_client, mailbox, by):
    sign_up(api)
    ok(ask_for_reset(api))
    body = {"token": mailbox.token(ADA), "password": "a new one", "current_password": PASSWORD}
    method, path = ("PATCH", "/api/me") if by == "change" else ("POST", "/api/auth/reset")
    tabs = [new_client(cookies=dict(api.cookies)) for _ in range(2)]
    for reply in at_once(lambda tab: tab.request(method, path, json=body, headers=KEY), tabs):
        assert (ok(reply)["nickname"], reply.headers["X-Arcade-Cookie"]) == ("Ada", "set")


def test_a_late_repeat_does_not_undo_a_later_write(api):
    ok(api.post("/api/auth/guest"))
    for house, key in [("foxglen", "1"), ("owlmoor", "2"), ("foxglen", "1")]:
        me = ok(api.patch("/api/me", json={"house": house}, headers={"Idempotency-Key": key}))
    assert me["house"] == "owlmoor"


def test_one_players_deletion_does_not_answer_for_anothers(new_client):
    for name in ("Ada", "Bob"):
        ok(as_member(new_client(), name).delete("/api/me", headers=KEY))
    assert mysql.column("SELECT id FROM players") == []
    problem(new_client().delete("/api/me", headers=KEY), 401, "sign_in_required")


def test_a_password_is_no_part_of_a_digest(api):
    sign_up(api)
    for password in (PASSWORD, "another"):
        ok(api.patch("/api/me", json={"current_password": password}, headers=KEY))
    assert len(mysql.column("SELECT digest FROM keyed_writes")) == 1


def test_a_write_that_failed_is_done_by_its_repeat(api, mailbox, monkeypatch):
    def fail(*_):
        raise Unavailable("MySQL")

    sign_up(api)
    with monkeypatch.context() as patch:
        patch.setattr(mail, "send", fail)
        problem(ask_for_reset(api), 503, "database_unavailable")
    assert (ok(ask_for_reset(api)), ok(ask_for_reset(api))) == ({"ok": True},) * 2
    assert len(mailbox.to(ADA)) == 2


def test_a_write_whose_outcome_was_not_recorded_is_not_done_again(api, mailbox, clock, monkeypatch):
    def fail_to_record(sql, *values, execute=mysql.execute):
        if sql.startswith("UPDATE keyed_writes"):
            raise Unavailable("MySQL")
        return execute(sql, *values)

    sign_up(api)
    monkeypatch.setattr(mysql, "execute", fail_to_record)
    monkeypatch.setattr(idempotency, "WAIT_S", 0.2)
    ok(ask_for_reset(api))
    problem(ask_for_reset(api), 503, "busy")
    clock.advance(minutes=2)
    problem(ask_for_reset(api), 409, "outcome_unknown")
    assert len(mailbox.to(ADA)) == 2


def test_the_sweep_forgets_a_key_after_an_hour(api, mailbox, clock):
    sign_up(api)
    ok(ask_for_reset(api))
    clock.now += idempotency.KEPT - timedelta(seconds=1)
    sweep.run_jobs()
    ok(ask_for_reset(api))
    assert len(mailbox.to(ADA)) == 2
    clock.advance(seconds=2)
    sweep.run_jobs()
    assert stored() == "()"


def test_runs_and_moves_make_no_round_trip_for_their_key(api, clock):
    api.headers.update(KEY)
    action = empires.found(api)["actions"][0]
    before = stored()
    ok(empires.act(api, action))
    ok(typer.send(api, typer.start(api).shoot(), clock), 201)
    ticket = hopper.start(api)
    ok(hopper.finish(api, clock, ticket, hopper.losing_log("1-1", ticket["seed"])))
    run = ok(api.post("/api/dungeon/runs", json={"name": "Hero", "method": "roll"}), 201)
    ok(api.post(f"/api/dungeon/runs/{run['id']}/moves", json={"move": "become:mage", "version": 0}))
    assert stored() == before
