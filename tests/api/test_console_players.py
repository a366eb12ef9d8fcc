from datetime import timedelta

import pytest

from arcade_ops.bench import history
from arcade_ops.bench.counting import rows_read
from chalicelib import catalog
from chalicelib.accounts import bans
from chalicelib.jobs import sweep
from chalicelib.operations import accounts, audit, moderation, players, roles
from chalicelib.stores import mongo, mysql
from tests.support import crowd, typer
from tests.support.accounts import everything, log_in, registered, score, sign_up
from tests.support.checks import ok, problem
from tests.support.clubs import Club
from tests.support.staff import CONSOLE, as_moderator, as_owner

PLAYERS = f"{CONSOLE}/players"


@pytest.fixture
def owner(new_client, clock):
    return as_owner(new_client())


@pytest.fixture
def moderator(new_client, clock):
    return as_moderator(new_client())


def every(api, path, part, **query):
    """Read a list to its end, a page at a time."""
    page = ok(api.get(path, params=query))
    assert len(page[part]) <= players.PAGE_LENGTH
    rest = every(api, path, part, **query | {"cursor": page["next"]}) if page["next"] else []
    return page[part] + rest


def found(api, q="", **query):
    return [each["nickname"] for each in every(api, PLAYERS, "players", q=q, **query)]


def logged():
    entries = reversed(audit.page(None).entries)
    return [(e.actor, e.action, e.detail) for e in entries if not e.action.startswith("make_")]


def board(api):
    return [each["name"] for each in ok(api.get("/api/boards/cybertyper-classic"))["entries"]]


def test_search_is_by_the_start_of_a_name_or_a_whole_id(moderator, api, monkeypatch):
    monkeypatch.setattr(players, "PAGE_LENGTH", 2)
    ids = {name: registered(name) for name in ("Ada", "adam", "Ad_1", "ADELE", "Nadia", "Rude")}
    guest = ok(api.post("/api/auth/guest"))["id"]
    accounts.rename("Rude", "Rose")
    assert found(moderator, " aD ") == ["Ad_1", "Ada", "adam", "ADELE"]
    assert len(found(moderator)) == 7
    for text, names in [
        ("ad_", ["Ad_1"]),
        ("%", []),
        ("ädä", []),
        ("\uff2e\uff41\uff44", ["Nadia"]),  # full-width
        ("rude", ["Rose"]),
        (ids["Nadia"], ["Nadia"]),
        (score(guest, 5), [None]),
    ]:
        assert found(moderator, text) == names
    for name in ("Ada", "Nadia", "adam"):
        moderation.ban(name, True)
    moderation.ban("Rose", True), moderation.ban("Rose", False)
    assert sorted(found(moderator, banned=True)) == ["Ada", "Nadia", "adam"]
    assert "Rude" not in moderator.get(f"{PLAYERS}/{ids['Rude']}").text


def test_only_owners_see_or_find_an_address(owner, moderator, api):
    ada = sign_up(api, email="lovelace@example.com")["id"]
    for text in ("Lovelace@Example.com", "lovelace@"):
        assert found(owner, text) == ["Ada"]
    assert ok(owner.get(f"{PLAYERS}/{ada}"))["player"]["email"] == "lovelace@example.com"

    known, unknown = (
        moderator.get(PLAYERS, params={"q": f"{q}@example.com"}) for q in ("lovelace", "x")
    )
    problem(known, 403, "owners_only")
    assert known.text == unknown.text
    assert found(moderator, "lovelace") == []
    moderation.ban(ada, True)
    for path in (PLAYERS, f"{PLAYERS}?q={ada}", f"{PLAYERS}?banned=true", f"{PLAYERS}/{ada}"):
        text = moderator.get(path).text
        assert (ada in text, "email" in text, "@" in text) == (True, False, False)


def test_results_creations_and_clubs_come_in_pages(moderator, new_client, monkeypatch):
    monkeypatch.setattr(players, "PAGE_LENGTH", 2)
    api = Club(new_client, name="One").leader
    id = ok(api.get("/api/me"))["id"]
    runs = sorted((score(id, points) for points in range(1, 6)), reverse=True)  # at one instant
    for name in ("Two", "Three"):
        ok(api.post("/api/clubs", json={"name": name}), 201)
    for word in ("cat", "dog", "eel"):
        ok(api.post(f"{typer.API}/lists", json={"title": word, "text": word}), 201)

    def listed(part, field):
        return [each[field] for each in every(moderator, f"{PLAYERS}/{id}/{part}", part)]

    assert listed("results", "run") == runs
    assert listed("creations", "title") == ["eel", "dog", "cat"]
    assert sorted(listed("clubs", "club")) == ["One", "Three", "Two"]
    for part in ("results", "creations"):
        problem(moderator.get(f"{PLAYERS}/{id}/{part}?cursor=x"), 422, "invalid_field", "cursor")
    problem(moderator.get(f"{PLAYERS}/nobody"), 404, "unknown_player")


@pytest.mark.parametrize("ended_by", ["their next visit", "their next run", "the sweep", "staff"])
def test_a_ban_says_why_and_until_when_and_its_end_restores_all(moderator, api, clock, ended_by):
    def start():
        return api.post(f"{typer.API}/runs", json={"player_name": "Ada", "level": 1})

    ban = f"{PLAYERS}/{sign_up(api)['id']}/ban"
    ok(typer.send(api, typer.start(api).shoot(), clock), 201)
    ok(moderator.post(ban, json={"reason": " Rude\nstages. ", "hours": 24}))
    until = clock.now + timedelta(hours=24)
    clock.advance(hours=24, seconds=-1)
    sweep.JOBS["bans"]()
    problem(refused := start(), 403, "banned")
    assert f"until {bans.in_words(until)}. The reason: Rude stages." in refused.json()["detail"]
    told = ok(api.get("/api/auth/visit"))["player"]["ban"]
    assert told == {"reason": "Rude stages.", "until": until.isoformat().replace("+00:00", "Z")}
    assert board(moderator) == typer.ranking(moderator) == []

    if ended_by == "staff":
        ok(moderator.delete(ban))
    else:
        clock.advance(seconds=1)
    if ended_by == "their next visit":
        assert ok(api.get("/api/auth/visit"))["player"]["ban"] is None
    if ended_by == "their next run":
        ok(start(), 201)
    if ended_by == "the sweep":
        assert sweep.JOBS["bans"]() == 1
    assert (board(moderator), len(typer.ranking(moderator))) == (["Ada"], 1)
    assert logged() == [
        ("Morris", "ban", f"Until {bans.in_words(until)}. Rude stages."),
        *[("Morris", "lift_ban", None)] * (ended_by == "staff"),
    ]


def test_a_ban_that_is_made_endless_stays(moderator, clock):
    ban = f"{PLAYERS}/{(ada := registered('Ada'))}/ban"
    for bad in ({"hours": 0}, {"reason": "x" * 201}, {"reason": "a\u202eb"}):
        problem(moderator.post(ban, json=bad), 422, "invalid_field", *bad)
    ok(moderator.post(ban, json={"hours": 1}))
    ok(moderator.post(ban, json={}))
    clock.advance(days=1)
    assert (bans.lift_those_over(catalog.follow_ban), bans.of(ada).until) == (0, None)


def test_only_an_owner_acts_on_staff_and_the_last_owner_is_never_banned(owner, moderator):
    olive, morris = (ok(each.get("/api/me"))["id"] for each in (owner, moderator))
    for id in (olive, morris):
        for reply in (
            moderator.post(f"{PLAYERS}/{id}/ban", json={}),
            moderator.delete(f"{PLAYERS}/{id}/ban"),
            moderator.post(f"{PLAYERS}/{id}/rename", json={}),
            moderator.delete(f"{CONSOLE}/players/scores/{score(id, 1)}"),
        ):
            problem(reply, 403, "staff_protected")
    problem(owner.post(f"{PLAYERS}/{olive}/ban", json={"hours": 1}), 409, "last_owner")
    assert logged() == []
    ok(owner.post(f"{PLAYERS}/{morris}/ban", json={}))
    problem(moderator.get(PLAYERS), 403, "staff_only")


def test_renaming_and_removing_a_score_are_told_and_logged_once(moderator, api, clock):
    ada = sign_up(api)["id"]
    score(ada, 10)
    best = f"{CONSOLE}/players/scores/{score(ada, 1200)}"
    rename = f"{PLAYERS}/{ada}/rename"
    problem(moderator.post(rename, json={"nickname": "morris"}), 409, "nickname_taken", "nickname")
    for _ in range(2):
        ok(moderator.post(rename, json={"nickname": "Grace", "offensive": False}))
        ok(moderator.delete(best))
    assert ok(api.get("/api/players/Ada"))["bests"][0]["score"] == 10
    removed, renamed = (each["text"] for each in ok(api.get("/api/auth/visit"))["notices"])
    assert ("score of 1,200" in removed, "to Grace" in renamed) == (True, True)
    assert logged() == [
        ("Morris", "rename", "From Ada to Grace."),
        ("Morris", "remove_score", "1,200 in cybertyper (classic)"),
    ]
    clock.advance(hours=1)
    problem(moderator.delete(best), 403, "recent_login_required")


def reset(api, link):
    return api.post("/api/auth/reset", json={"token": link.split("#")[1], "password": "a new one"})


def test_a_reset_link_works_once_proves_no_address_and_is_kept_nowhere(
    owner, api, new_client, log_lines
):
    path, key = f"{PLAYERS}/{sign_up(api)['id']}/reset-link", {"Idempotency-Key": "k"}
    lost, link = (ok(owner.post(path, headers=key))["link"] for _ in range(2))
    assert not [e for e in (lost, link) if e.split("#")[1] in everything() + str(log_lines)]
    assert logged() == [("Olive", "issue_reset_link", None)]
    ok(api.get("/api/me"))
    problem(reset(new_client(), lost), 410, "link_expired", "token")
    assert ok(reset(new_client(), link))["email_verified"] is False
    problem(api.get("/api/me"), 401, "sign_in_required")
    ok(log_in(api, password="a new one"))
    problem(reset(new_client(), link), 410, "link_expired", "token")
    problem(owner.post(path, headers=key), 410, "outcome_deleted")


def test_a_reset_link_never_opens_an_owners_account_and_soon_expires(owner, api, new_client, clock):
    club = Club(new_client)
    ok(club.add_password(cy := club.join("Cy"), "Cyril"), 201)
    path = f"{PLAYERS}/{cy.player_id}/reset-link"
    ok(reset(new_client(), ok(owner.post(path))["link"]))  # an account with no address
    link = ok(owner.post(path))["link"]
    roles.grant("Cyril", "owner")
    problem(reset(api, link), 410, "link_expired", "token")
    problem(owner.post(path), 403, "staff_protected")
    problem(owner.post(f"{PLAYERS}/{club.join('Di').player_id}/reset-link"), 409, "no_account")
    problem(owner.post(f"{PLAYERS}/{registered('Gwen')}/reset-link"), 409, "no_password")
    link = accounts.reset_link("Cyril").link  # the command line's way back in
    ok(api.post("/api/auth/link", json={"token": link.split("#")[1], "purpose": "reset"}))
    clock.advance(hours=1)
    problem(reset(api, link), 410, "link_expired", "token")


@pytest.fixture
def emptied_slowly(arcade):
    """The next test's cleaning has a request's deadline, which so many rows would pass."""
    yield
    with mysql.transaction(history.SLOW_STATEMENT_S):
        mysql.execute("DELETE FROM players")


@pytest.mark.full_only
@pytest.mark.no_erasure_check
def test_no_read_grows_with_the_arcade_and_no_rename_with_history(owner, api, emptied_slowly):
    history.give_history(ada := sign_up(api, "Veteran")["id"], 10_000)
    crowd.seed(6_000)
    mysql.execute("UPDATE players SET banned = TRUE, banned_at = created_at WHERE guest")
    paths = [
        *(f"?{query}" for query in ("", "q=player", "q=p&cursor=Player5", "q=player1@", "q=zz")),
        "?banned=true",
        f"?q={ada}",
        *(f"/{ada}{part}" for part in ("", "/results", "/creations", "/clubs")),
    ]
    read = {path: rows_read(lambda path=path: ok(owner.get(PLAYERS + path))) for path in paths}
    assert max(read.values()) < 100, read
    with mongo.database() as database:  # which the allowance would have trimmed
        database.replays.delete_many({"player_id": ada})
    assert rows_read(lambda: ok(api.patch("/api/me", json={"nickname": "Grace"}))) < 1000
