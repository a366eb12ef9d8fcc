from datetime import UTC, datetime

import pytest

from chalicelib.duels import answers, store
from chalicelib.games.dungeon import keeping
from chalicelib.games.dungeon import store as dungeon_store
from chalicelib.games.empires import service as empires_service
from chalicelib.jobs import sweep
from chalicelib.operations import creations, moderation
from chalicelib.stores import mongo, mysql
from tests.support import delving, duels, empires, hopper, typer
from tests.support import hopper_sharing as sharing
from tests.support.accounts import log_in, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.classroom import sprint
from tests.support.clubs import Club
from tests.support.contests import Contest
from tests.support.doodles import as_member
from tests.support.duels import API


@pytest.fixture
def ada(new_client, clock):
    return as_member(new_client(), "Ada")


def news(api):
    return ok(api.get("/api/auth/visit")).get("answered_duels", 0)


def earned(api):
    return [a["id"] for a in ok(api.get("/api/achievements"))["achievements"] if a["earned_at"]]


def standing():
    tables = ("bests", "board_entries", "achievements", "cybertyper_ranking", "platformer_progress")
    return {table: mysql.tuples(f"SELECT * FROM {table}") for table in tables}


def test_a_stranger_types_the_same_words_and_is_told_who_won(ada, api, clock):
    sent = typer.start(ada, level=2, mode="overdrive").shoot(3)
    duel = duels.send(ada, "cybertyper", ok(typer.send(ada, sent, clock), 201)["id"])
    opened = duels.read(api, duel)
    assert (opened["sender"], opened["about"]) == ("Ada", "Overdrive, level 2")
    assert (opened["mark"], opened["mine"]) == (f"{sent.score:g} points", False)
    assert sent.ticket["id"] not in str(opened)
    assert not api.cookies

    tried = duels.start_typing(api, duel)
    assert (tried.words, tried.ticket["seed"]) == (sent.words, sent.ticket["seed"])
    runs = [duels.answer(api, clock, duel, words) for words in (2, 4, 3)]
    outcomes = [duels.read(api, duel, run=run)["own_try"]["outcome"] for run in runs]
    assert outcomes == ["lost", "won", "drew"]
    best = duels.read(api, duel)["own_answer"]
    assert (best["outcome"], best["tries"]) == ("won", 3)
    assert duels.read(ada, duel, run=runs[0])["own_try"] is None


def test_a_try_is_on_no_other_board_and_earns_nothing(ada, new_client, clock):
    duel, bob = duels.typed(ada, clock, words=1), as_member(new_client(), "Bobbin")
    before = standing()
    game = duels.start_typing(bob, duel).shoot(30)
    clock.advance(minutes=9)
    replies = at_once(lambda _: typer.send(bob, game), range(3))
    assert {reply.status_code for reply in replies} == {201}
    assert standing() == before
    assert duels.read(bob, duel)["own_answer"]["tries"] == 1
    problem(bob.get(f"{typer.API}/replays/{game.ticket['id']}"), 404, "no_replay")
    # The same play does earn something, and losing that does not pass it to the try.
    run = ok(typer.send(bob, typer.start(bob, "Bobbin").shoot(30), clock), 201)["id"]
    assert earned(bob)
    moderation.remove_score(run)
    assert not earned(bob)


def test_the_sender_hears_of_answers_once_and_friends_see_only_their_own(ada, new_client, clock):
    duel, cy, di = duels.typed(ada, clock), new_client(), new_client()
    duels.answer(ada, clock, duel, 5)
    assert news(ada) == 0
    assert duels.read(ada, duel)["answers"] == []
    duels.answer(cy, clock, duel, 4)
    ok(cy.post(f"{API}/{duel['id']}/name", json={"name": " Cy  <b> "}))
    listed = ok(ada.get(API))
    duels.answer(di, clock, duel, 1)
    ok(ada.post(f"{API}/seen", json={"through": listed["as_of"]}))
    assert (news(ada), news(cy)) == (1, 0)
    shown = [(a["name"], a["outcome"], a["new"]) for a in duels.read(ada, duel)["answers"]]
    assert shown == [("Cy <b>", "won", False), (None, "lost", True)]
    ok(ada.post(f"{API}/seen", json={"through": ok(ada.get(API))["as_of"]}))
    assert news(ada) == 0
    assert "Cy" not in di.get(f"{API}/{duel['id']}").text + di.get(API).text
    assert [each["id"] for each in ok(di.get(API))["answered"]] == [duel["id"]]


def test_a_name_is_checked(new_client, api, clock):
    sign_up(ada := new_client())
    duels.answer(api, clock, duel := duels.typed(ada, clock), 1)
    for name in ("", "x" * 21, "!!", "a\u202eb", "ADA"):
        refusal = api.post(f"{API}/{duel['id']}/name", json={"name": name})
        assert refusal.json().get("field") == "name", name


def test_only_ones_own_run_can_be_sent_and_it_keeps_its_link(ada, api, clock):
    duel = duels.typed(ada, clock)
    assert duels.send(ada, "cybertyper", duel["run"])["id"] == duel["id"]
    ok(api.post("/api/auth/guest"))
    problem(duels.ask(api, "cybertyper", duel["run"]), 404, "unknown_run")
    problem(duels.ask(ada, "dungeon", duel["run"]), 404, "unknown_run")
    problem(duels.ask(ada, "chess"), 422, "invalid_field", "game")
    problem(api.post(f"/api/dungeon/duels/{duel['id']}/runs"), 404, "unknown_duel")
    problem(api.post(f"{API}/{duel['id']}/accept"), 409, "not_a_chase")
    problem(api.delete(f"{API}/{duel['id']}"), 404, "unknown_duel")
    unsent = duels.start_typing(api, duel).shoot(4)
    ok(ada.delete(f"{API}/{duel['id']}"))
    ok(typer.send(api, unsent, clock), 201)
    problem(api.get(f"{API}/{duel['id']}"), 404, "unknown_duel")


def test_a_daily_is_not_given_away_until_it_has_closed(new_client, api, clock):
    clock.now = datetime(2031, 3, 9, 23, 0, tzinfo=UTC)
    sign_up(ada := new_client())
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    body = {"player_name": "Ada", "level": 2, "daily": True}
    game = typer.play(ada, ok(ada.post(f"{typer.API}/runs", json=body), 201)).shoot(2)
    ticket = hopper.start(ada, "daily", daily=True, rules_versions=list(sharing.VERSIONS))
    ok(typer.send(ada, game, clock), 201)
    ok(hopper.finish(ada, clock, ticket, sharing.to_the_end(ticket)))
    # The day's stage is drawn at random, and a walk through it may earn nothing to beat.
    mysql.execute("UPDATE results SET score = 50 WHERE game = 'platformer'")
    delving.win(ada, daily=True)
    clock.now = datetime(2031, 3, 10, 0, 29, tzinfo=UTC)
    for each in ("cybertyper", "platformer", "dungeon"):
        problem(duels.ask(ada, each), 403, "daily_open")
    clock.advance(minutes=1)
    tried = duels.start_typing(api, duels.send(ada, "cybertyper"))
    assert (tried.words, tried.ticket["day"]) == (game.words, None)
    assert duels.hop(api, clock, duels.send(ada, "platformer"))[0]["stage"] == ticket["stage"]


def test_a_contests_rooms_are_not_given_away(new_client, clock):
    club = Club(new_client)
    contest = Contest(club, kind="dungeon.escape")
    delving.win(club.leader, contest={"club_id": club.id, "id": contest.id})
    problem(duels.ask(club.leader, "dungeon"), 409, "not_sendable")


def test_a_races_run_keeps_its_time_limit_and_not_its_race(ada, api, clock):
    run = ok(typer.send(ada, typer.start(ada).shoot(), clock), 201)["id"]
    mysql.execute("UPDATE tickets SET options = JSON_SET(options, '$.race', 'invite')")
    game = duels.start_typing(api, duels.send(ada, "cybertyper", run))
    assert (game.ticket["timed"], game.ticket["race"]) == (True, None)
    while game.run.tick <= 90 * 60:
        game.shoot()
    problem(typer.send(api, game, clock), 422, "bad_log")


def test_a_locked_stage_is_played_against_the_ghost_and_stays_locked(ada, api, clock, tmp_path):
    hopper.load_stage(tmp_path, "1-1", "1-2", "1-3")
    for stage in ("1-1", "1-2"):
        sent = hopper.start(ada, stage)
        ok(hopper.finish(ada, clock, sent, inputs := hopper.stroll(sent)))
    duel, before = duels.send(ada, "platformer", sent["id"]), standing()
    ghost = f"{sharing.API}/duels/{duel['id']}/ghost"
    assert ok(api.get(ghost)) == {"inputs": inputs}
    ticket, result = duels.hop(api, clock, duel)
    same = ("seed", "stage", "rules_version")
    assert [ticket[key] for key in same] == [sent[key] for key in same]
    assert result["won"]
    assert standing() == before
    assert duels.read(api, duel)["own_answer"]["outcome"] == "drew"
    another = sharing.start(api, f"{sharing.API}/duels/{duel['id']}")
    problem(hopper.finish(api, clock, another, inputs), 404, "unknown_run")
    assert duels.send(api, "platformer", ticket["id"])["about"] == "Stage 1-2, Short Walk"
    with mongo.database() as database:
        database.replays.delete_many({})
    assert ok(api.get(ghost)) == {"inputs": None}


def test_a_shared_stage_goes_by_time_and_takes_its_challenges_with_it(ada, api, clock):
    stage = sharing.publish(ada, clock)
    problem(duels.ask(ada, "platformer"), 409, "not_sendable")  # the draft's run
    run = sharing.play(ada, clock, stage["address"], opening=[[30, 0]])
    duel = duels.send(ada, "platformer", run["id"])
    assert (duel["title"], duel["mark"]) == ("Hop", f"0:{run['ticks'] / 60:05.2f}")
    for wait, outcome in ((31, "lost"), (29, "won")):
        ticket, _ = duels.hop(api, clock, duel, opening=[[wait, 0]])
        assert duels.read(api, duel, run=ticket["id"])["own_try"]["outcome"] == outcome
    creations.hide(stage["id"], "Rude")
    for path in (f"{API}/{duel['id']}", f"{sharing.API}/duels/{duel['id']}/ghost"):
        problem(api.get(path), 404, "unknown_duel")
    problem(duels.ask(ada, "platformer", run["id"]), 409, "not_sendable")
    assert news(ada) == 0
    ok(ada.delete(f"/api/creations/{stage['id']}"))
    assert not mysql.column("SELECT id FROM duels")


def test_the_same_rooms_open_no_tier_and_fill_no_bestiary(ada, api, clock, monkeypatch):
    delving.win(ada)
    sent = delving.win(ada, tier=1)
    duel, before = duels.send(ada, "dungeon", sent["id"]), standing()
    start = f"/api/dungeon/duels/{duel['id']}/runs"
    monkeypatch.setattr(delving, "start", lambda api: ok(api.post(start), 201))
    won = delving.win(api)
    theirs, own = (dungeon_store.find(each["id"]).run for each in (sent, won))
    assert (own.rooms_key, own.tier, won["duel"]) == (theirs.rooms_key, 1, duel["id"])
    assert own.dice != theirs.dice
    assert standing() == before
    assert not any(each["met"] for each in ok(api.get("/api/dungeon/bestiary"))["monsters"])
    assert duels.read(api, duel, run=won["id"])["own_try"]["mark"] == f"{won['score']:,} points"
    assert theirs.rooms_key not in ada.get("/api/me/export").text + api.get(API).text


def test_opening_a_link_goes_on_with_its_try_and_drops_no_other_run(ada, api, monkeypatch):
    first, second = (duels.send(ada, "dungeon", delving.win(ada)["id"]) for _ in range(2))
    monkeypatch.setattr(keeping, "MOST_UNFINISHED", 2)

    def start(duel, **query):
        return api.post(f"/api/dungeon/duels/{duel['id']}/runs", params=query)

    def under_way():
        return {run["id"] for run in ok(api.get("/api/dungeon/runs"))["runs"]}

    own, tried = delving.start(api)["id"], ok(start(first, drop_none=True), 201)["id"]
    assert ok(start(first, drop_none=True), 201)["id"] == ok(start(first), 201)["id"] == tried
    problem(start(second, drop_none=True), 409, "too_many_runs")
    assert under_way() == {own, tried}
    assert ok(start(second), 201)["id"] in under_way()


def test_any_escape_beats_a_death():
    from chalicelib.games.dungeon.duels import ESCAPE_FIRST

    died, escaped = ESCAPE_FIRST.of(9000, {"escaped": False}), ESCAPE_FIRST.of(1, {"escaped": True})
    assert escaped.merit > died.merit
    assert (died.text, escaped.text) == ("9,000 points without escaping", "1 point")


def test_a_chase_counts_the_renown_of_the_week_after_accepting(ada, new_client, clock, monkeypatch):
    monkeypatch.setattr(empires_service, "new_dice", lambda: empires.Loaded(succeeds=True))

    def adventure(api):
        actions = empires.realm_of(api)["actions"]
        next(each for each in actions if empires.act(api, each).is_success)
        clock.advance(hours=1)
        return empires.realm_of(api)["renown"]

    bob, idle = new_client(), new_client()
    empires.found(ada), empires.found(bob)
    problem(duels.ask(ada, "empires"), 404, "unknown_run")
    to_beat, head_start = adventure(ada), adventure(bob)
    duel = duels.send(ada, "empires")
    accept = f"{API}/{duel['id']}/accept"
    problem(ada.post(accept), 409, "own_duel")
    for friend in (bob, idle):
        begun = ok(friend.post(accept))["own_answer"]
        assert (begun["mark"], begun["outcome"]) == ("0 renown", "chasing")
    while (gain := adventure(bob) - head_start) <= to_beat:
        assert duels.read(bob, duel)["own_answer"]["outcome"] == "chasing"
    clock.advance(seconds=answers.CHASE_LASTS.total_seconds())
    ok(idle.post(accept))
    empires.found(idle), adventure(idle)
    shown = [(each["mark"], each["outcome"]) for each in duels.read(ada, duel)["answers"]]
    assert shown == [(f"{gain} renown", "won"), ("0 renown", "lost")]


def test_a_chase_goes_by_when_each_party_came_home(ada, new_client, clock, monkeypatch):
    monkeypatch.setattr(empires_service, "new_dice", lambda: empires.Loaded(succeeds=True))
    for api in (ada, bob := new_client()):
        by_time = sorted(empires.found(api)["actions"], key=lambda each: each["time"])
        sent = [each for each in (by_time[0], by_time[-1]) if ok(empires.act(api, each))]
    clock.advance(seconds=sent[0]["time"] + 1)
    empires.realm_of(ada)
    duel = duels.send(ada, "empires")
    ok(bob.post(f"{API}/{duel['id']}/accept"))  # one of his is home, but he has not looked
    clock.advance(hours=1)
    assert empires.realm_of(bob)["renown"] == 30
    assert duels.read(bob, duel)["own_answer"]["mark"] == "15 renown"


def test_logging_in_brings_challenges_and_keeps_the_better_answer(ada, new_client, clock):
    sign_up(bob := new_client(), "Bobbin")
    guest, adas, bobs = new_client(), duels.typed(ada, clock), duels.typed(bob, clock, name="B")
    duels.answer(bob, clock, adas, 1)
    duels.answer(guest, clock, adas, 4)
    duels.answer(guest, clock, bobs, 4)
    guests = duels.typed(guest, clock, name="Zed")
    duels.answer(bob, clock, guests, 1)
    assert duels.read(ada, guests)["sender"] == "Zed"
    ok(log_in(guest, "bobbin@example.com"))
    (answer,) = duels.read(ada, adas)["answers"]
    assert (answer["name"], answer["outcome"], answer["tries"]) == ("Bobbin", "won", 2)
    assert duels.read(ada, guests)["sender"] == "Bobbin"
    assert [each["answers"] for each in ok(bob.get(API))["sent"]] == [[], []]


def test_export_deletion_bans_and_removals(ada, new_client, clock):
    duel, friends = duels.typed(ada, clock), [as_member(new_client(), n) for n in ("Bob", "Cyd")]
    guest = new_client()
    runs = [duels.answer(friend, clock, duel, 1) for friend in (*friends, guest)]
    assert duel["id"] in str(ok(ada.get("/api/me/export"))["records"]["duels"])
    assert ok(guest.get("/api/me/export"))["records"]["duel_answers"][0]["run_id"] == runs[2]
    assert len(duels.read(ada, duel)["answers"]) == 3
    moderation.ban("Bob", True)
    moderation.remove_score(runs[1])
    ok(guest.delete("/api/me"))
    assert duels.read(ada, duel)["answers"] == []
    moderation.ban("Ada", True)
    problem(guest.get(f"{API}/{duel['id']}"), 404, "unknown_duel")
    moderation.ban("Ada", False)
    moderation.remove_score(duel["run"])
    problem(guest.get(f"{API}/{duel['id']}"), 404, "unknown_duel")
    problem(duels.ask(ada, "cybertyper", duel["run"]), 409, "not_sendable")
    ok(ada.delete("/api/me"))
    assert not mysql.column("SELECT 1 FROM duels UNION SELECT 1 FROM duel_answers")


def test_a_challenge_closes_and_then_goes(ada, api, clock, monkeypatch):
    monkeypatch.setattr(store, "MOST_SENT", 1)
    oldest, duel = duels.typed(ada, clock), duels.typed(ada, clock)
    problem(api.get(f"{API}/{oldest['id']}"), 404, "unknown_duel")
    clock.advance(days=29)
    begun = duels.start_typing(api, duel).shoot(4)
    clock.advance(days=1)
    problem(api.post(f"{typer.API}/duels/{duel['id']}/runs", json={}), 410, "duel_closed")
    ok(typer.send(api, begun), 201)
    sweep.run_jobs()
    assert (duels.read(ada, duel)["open"], news(ada)) == (False, 1)
    problem(duels.ask(ada, "cybertyper", oldest["run"]), 409, "not_sendable")
    clock.advance(days=14)
    problem(api.get(f"{API}/{duel['id']}"), 404, "unknown_duel")
    sweep.run_jobs()
    assert not mysql.column("SELECT id FROM duels")


def test_words_that_the_sender_wrote_are_filtered(ada, clock):
    def ask(words):
        body = {"player_name": "Ada", "mode": "sprint", "words": words}
        run, _ = sprint(ada, ok(ada.post(f"{typer.API}/runs", json=body), 201), 1)
        clock.advance(seconds=31)
        record = ok(ada.post(f"{typer.API}/ranking", json=run), 201)
        return duels.ask(ada, "cybertyper", record["id"])

    ok(ask(["cat", "dog"]), 201)
    problem(ask(["cat", "hitler"]), 409, "not_sendable")
