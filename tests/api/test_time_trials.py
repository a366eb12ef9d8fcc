"""Boards by clear time, on a stage that is won by holding Right."""

import runpy
from pathlib import Path

import pytest

from chalicelib.games.platformer import medals, pictures
from chalicelib.games.platformer.game import PLATFORMER
from chalicelib.operations import moderation
from chalicelib.runs import replays
from chalicelib.stores import mysql
from tests.support.accounts import log_in, sign_up
from tests.support.checks import ok
from tests.support.hopper import finish, load_stage, losing_log, stages, start, stroll

BOARD = "platformer-time-1-1"


@pytest.fixture
def short_stage(api, tmp_path):
    load_stage(tmp_path, "1-1")


def win(api, clock, wait=1, **options):
    ticket = start(api, **options)
    return ok(finish(api, clock, ticket, [[wait, 0], *stroll(ticket)]))


def times(api, board=BOARD, period="all"):
    page = ok(api.get(f"/api/boards/{board}?period={period}"))
    assert (page["unit"], page["total"]) == ("ticks", len(page["entries"]))
    return [(each["rank"], each["name"], each["score"]) for each in page["entries"]]


def trial(api):
    return ok(api.get("/api/platformer/stages"))["stages"][0]["trial"]


def test_only_ranked_wins_count_and_one_tick_decides(api, new_client, clock, tmp_path):
    sign_up(api)
    lost = start(api)
    ok(finish(api, clock, lost, losing_log("1-1", lost["seed"])))
    assert (times(api), trial(api)["best"]) == ([], None)
    assert trial(api)["medals"] == list(medals.for_stage(stages()["1-1"]))

    load_stage(tmp_path, "1-1")
    sign_up(bob := new_client(), "Bob")
    win(api, clock, 1, assist=True)
    _, best, _ = (win(api, clock, wait) for wait in (30, 11, 20))
    ticks = best["ticks"]
    win(bob, clock, 10)
    assert times(api) == [(1, "Bob", ticks - 1), (2, "Ada", ticks)]
    assert times(api, f"{BOARD}~1") == []
    assert start(api)["trial"] == {"medals": None, "best": ticks, "best_run": best["id"]}
    shown = {each["board"]: each for each in ok(api.get("/api/players/Ada"))["bests"]}[BOARD]
    assert (shown["score"], shown["unit"], shown["rank"]) == (ticks, "ticks", 2)


@pytest.mark.usefixtures("short_stage")
def test_a_guests_time_joins_the_account_and_its_replay_is_kept(api, new_client, clock):
    sign_up(api)
    for _ in range(5):  # the same score as the fastest, and earlier, so these are the five best
        win(api, clock, 5)
    fastest = win(guest := new_client(), clock, 4)
    assert trial(guest)["best"] == fastest["ticks"]
    ok(log_in(guest))
    slower = win(guest, clock, 6)
    assert times(api) == [(1, "Ada", fastest["ticks"])]

    clock.advance(days=31)
    replays.forget_unwanted()
    kept = [api.get(f"/api/platformer/replays/{run['id']}") for run in (fastest, slower)]
    assert [reply.status_code for reply in kept] == [200, 404]


def test_the_migration_fills_every_edition_as_play_would_and_can_be_rerun(
    api, new_client, clock, tmp_path
):
    def stored():
        tables = ("bests", "board_entries", "board_names", "board_bands WHERE entries")
        return [sorted(mysql.tuples(f"SELECT * FROM {table}")) for table in tables]

    sign_up(api)
    lost = start(api)
    ok(finish(api, clock, lost, losing_log("1-1", lost["seed"])))
    load_stage(tmp_path, "1-1")
    for player, wait in ((api, 9), (api, 3), (api, 3), (new_client(), 1)):
        win(player, clock, wait)
    win(api, clock, 1, assist=True)
    load_stage(tmp_path, "4-1")  # and 1-1 is as it was shipped
    as_played, fastest = stored(), times(api, f"{BOARD}~2", "daily")
    assert len(fastest) == 1

    mysql.execute("DELETE FROM bests WHERE measure != '+'")
    for table, column in (("boards", "id"), ("board_entries", "board"), ("board_bands", "board")):
        mysql.execute(f"DELETE FROM {table} WHERE {column} LIKE %s", "platformer-time-%")
    migrate = runpy.run_path(str(Path(PLATFORMER.schema) / "0004_time_boards.py"))["migrate"]
    for again in (migrate, migrate, moderation.rebuild_boards):
        again()
        assert (stored(), times(api, f"{BOARD}~2", "daily")) == (as_played, fastest)


def test_each_stage_is_listed_with_a_stretch_of_its_own_tiles(api):
    listed = ok(api.get("/api/platformer/stages"))["stages"]
    assert len({str(each["picture"]) for each in listed}) == len(listed)
    rows = ["." * 60] * 13 + ["." * 40 + "?B*o" + "." * 6 + "/ocSwsfX-.", "#" * 60]
    assert pictures.excerpt(rows)[13].strip(".") == "?B.o"
