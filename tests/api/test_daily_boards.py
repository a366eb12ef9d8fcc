"""A day's challenge is ranked, paged and shown on a profile as any board is."""

from datetime import UTC, datetime

import pytest

from arcade_ops.local import backend
from chalicelib import catalog
from chalicelib.accounts import deletion
from chalicelib.games.dungeon import store as dungeon_store
from chalicelib.operations import moderation
from chalicelib.stores import mysql
from tests.support import dungeon
from tests.support.accounts import registered, score, sign_up
from tests.support.checks import ok, problem
from tests.support.dailies import daily_score

BOARD = "/api/daily/cybertyper"
DAY = "2031-03-09"


@pytest.fixture(autouse=True)
def at_noon(clock):
    clock.now = datetime(2031, 3, 9, 12, tzinfo=UTC)


def page(api, **query):
    return ok(api.get(BOARD, params={"day": DAY} | query))


def ranks(*pages):
    return [(entry["rank"], entry["name"]) for one in pages for entry in one["entries"]]


def own_try(api, game="cybertyper"):
    return next(each for each in ok(api.get("/api/daily"))["games"] if each["game"] == game)["me"]


def test_it_has_pages_shared_ranks_and_the_callers_place(api, clock):
    for number in range(1, 14):
        daily_score(registered(f"P{number:02}"), number * 10)
    clock.advance(seconds=1)
    daily_score(sign_up(api)["id"], 20)
    first = page(api, limit=12)
    rest = page(api, cursor=first["next"])
    assert ranks(first, rest)[-4:] == [(11, "P03"), (12, "P02"), (12, "Ada"), (14, "P01")]
    assert (first["total"], first["me"]["rank"], own_try(api)["rank"]) == (14, 12, 12)
    around = page(api, around="me", limit=3)
    assert [entry["me"] for entry in around["entries"]] == [False, True, False]
    assert not first["watchable"]
    clock.advance(days=1)
    assert page(api)["watchable"]
    assert ok(api.get(BOARD))["entries"] == []
    problem(api.get("/api/daily/empires"), 404, "unknown_board")
    problem(api.get(f"{BOARD}?day=2031-03-11"), 422, "invalid_field", "day")


def test_a_past_day_follows_bans_removals_and_deletions(api, clock):
    ids = {name: registered(name) for name in ("Ada", "Bob", "Cyd", "Dee")}
    runs = {name: daily_score(ids[name], 40 - place) for place, name in enumerate(ids)}
    clock.advance(days=9)
    moderation.ban("Ada", True)
    moderation.remove_score(runs["Bob"])
    deletion.delete(ids["Cyd"], catalog.HOLDINGS)
    assert (ranks(page(api)), page(api)["total"]) == ([(1, "Dee")], 1)
    moderation.ban("Ada", False)
    assert (ranks(page(api)), page(api)["total"]) == ([(1, "Ada"), (2, "Dee")], 2)


def test_a_try_with_no_points_takes_no_rank(api):
    run = daily_score(sign_up(api)["id"], 0)
    assert (page(api)["entries"], page(api)["total"]) == ([], 0)
    nothing = dict.fromkeys(["score", "rank", "of", "held_because", "seconds_gone"])
    assert own_try(api) == {"run": run, "finished": True, "held": False, **nothing}


def test_tries_from_before_dailies_had_boards_are_entered_by_the_migration(arcade):
    for name, points in {"Ada": 25.5, "Bob": 25.6, "Cyd": 0, "Dee": 99_999, "Eve": 7}.items():
        daily_score(registered(name), points)
    moderation.ban("Eve", True)

    def stored():
        tables = ("board_entries", "board_bands WHERE entries != 0")
        return [sorted(mysql.tuples(f"SELECT * FROM {table}")) for table in tables]

    expected = stored()
    mysql.execute("DELETE FROM board_entries")
    mysql.execute("DELETE FROM board_bands")
    for _ in range(2):
        mysql.execute("DELETE FROM migrations WHERE name LIKE '%_daily_boards.sql'")
        backend.migrate()
        assert (stored(), len(expected[0])) == (expected, 3)


def test_an_unfinished_dungeon_is_told_from_one_that_ended_with_no_score(api):
    sign_up(api)
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    hero = {"name": "Somebody", "method": "points", "daily": True}
    run = ok(api.post("/api/dungeon/runs", json=hero), 201)
    assert own_try(api, "dungeon")["finished"] is False
    run = dungeon.follow(api, run, ["become:mage"])
    while run["status"] == "active":
        move = dungeon.choose(dungeon_store.find(run["id"]).run, flees="always")
        run = dungeon.follow(api, run, [move])
    assert (own_try(api, "dungeon")["finished"], own_try(api, "dungeon")["score"]) == (True, None)


def test_a_profile_lists_the_latest_dailies_with_their_ranks(api, clock):
    ada, bob = registered("Ada"), registered("Bob")
    score(ada, 5)
    runs = []
    for points in range(10, 16):
        clock.advance(days=1)
        runs.append(daily_score(ada, points))
        daily_score(bob, 14.5)
    profile = ok(api.get("/api/players/Ada"))
    both = {"game": "cybertyper", "challenge": "cybertyper", "of": 2}
    assert profile["dailies"][:2] == [
        both | {"day": "2031-03-15", "score": 15, "rank": 1, "replay": None},
        both | {"day": "2031-03-14", "score": 14, "rank": 2, "replay": runs[-2]},
    ]
    assert len(profile["dailies"]) == 5
    assert [point["daily"] for point in profile["progress"]] == [False] + [True] * 6
