"""Boards that are made at run time."""

import secrets
from dataclasses import replace
from decimal import Decimal

import pytest

from chalicelib import catalog, clock
from chalicelib.accounts import players
from chalicelib.boards import registry
from chalicelib.boards.board import Board
from chalicelib.jobs import sweep
from chalicelib.operations import moderation
from chalicelib.runs import results, retention
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import mongo, mysql
from tests.support import hopper
from tests.support.accounts import registered, sign_up
from tests.support.checks import ok, problem

POINTS = Board("maze", "Maze", "dungeon", ("maze",))
TIMES = Board("maze-times", "Maze times", "dungeon", ("maze",), lowest_first=True, ranked_by="ms")


@mysql.transactional
def finish(player_id, score, ms, variant="maze"):
    players.lock(player_id)
    about = (secrets.token_hex(16), player_id, "dungeon", variant, Decimal(score), clock.now())
    results.record(result := results.Result(*about, "ranked", 1, "", "", {"ms": ms}))
    Scoring([]).apply(result)
    return result.run_id


def rows(api, board, **query):
    entries = ok(api.get(f"/api/boards/{board.id}", params=query))["entries"]
    return [(each["rank"], each["name"], each["score"]) for each in entries]


@pytest.fixture
def ada(api):
    registry.create(POINTS)
    registry.create(TIMES)
    return sign_up(api)["id"]


def test_one_run_is_ranked_by_its_points_and_by_its_time_lowest_first(api, ada):
    bob, cy, dee = map(registered, ("Bob", "Cy", "Dee"))
    for player, score, ms in ((ada, 9, 700), (ada, 5, 300.5), (bob, 7, 200), (cy, 1, 200)):
        finish(player, score, ms)
    finish(dee, 3, None)
    assert rows(api, POINTS) == [(1, "Ada", 9), (2, "Bob", 7), (3, "Dee", 3), (4, "Cy", 1)]
    quickest = [(1, "Bob", 200), (1, "Cy", 200), (3, "Ada", 300.5)]
    assert rows(api, TIMES) == rows(api, TIMES, period="daily") == quickest

    page = ok(api.get("/api/boards/maze-times", params={"limit": 2}))
    assert (page["lowest_first"], page["me"]["rank"], page["me"]["score"]) == (True, 3, 300.5)
    assert rows(api, TIMES, cursor=page["next"]) == quickest[2:]
    ranks = [ok(api.get(f"/api/boards/maze-times/rank?score={ms}"))["score"] for ms in (199, 201)]
    assert [(each["rank"], each["score"]) for each in ranks] == [(1, 199), (3, 201)]


def test_a_sum_of_times_needs_every_part(api, ada):
    both = Board("both", "Both", "dungeon", ("maze", "pit"), lowest_first=True, ranked_by="ms")
    registry.create(both)
    finish(ada, 1, 100)
    assert rows(api, both) == []
    finish(ada, 1, 50, "pit")
    assert rows(api, both) == [(1, "Ada", 150)]
    with pytest.raises(ValueError, match="needs a new board"):
        registry.create(replace(both, variants=("maze", "pit", "moat")))


def test_they_follow_sign_ups_bans_deletions_rebuilds_and_the_sweep(api, ada, new_client, clock):
    guest = new_client()
    finish(ok(guest.post("/api/auth/guest"))["id"], 1, 100)
    finish(ada, 1, 200)
    sign_up(guest, "Bob")
    assert rows(api, TIMES) == [(1, "Bob", 100), (2, "Ada", 200)]
    mysql.execute("DELETE FROM board_entries")
    moderation.rebuild_boards()
    moderation.ban("Bob", True)
    assert rows(api, TIMES) == [(1, "Ada", 200)]
    clock.advance(days=8)
    sweep.run_jobs()
    assert mysql.column("SELECT DISTINCT period FROM board_entries") == ["all"]
    ok(api.delete("/api/me"))
    assert ok(guest.get("/api/boards/maze-times"))["total"] == 0


def test_the_replay_of_a_best_time_is_kept_whatever_its_points(ada, clock):
    quickest = finish(ada, 1, 100)
    runs = [quickest, *(finish(ada, score, 500) for score in range(2, 8))]
    with mongo.database() as database:
        database.replays.insert_many({"_id": run, "review_at": 0} for run in runs)
    forgotten = []
    retention.review("replays", forgotten.extend)
    assert forgotten == [runs[1]]


def test_only_the_arcades_own_are_listed_and_a_deleted_one_leaves_its_results(api, ada):
    run = finish(ada, 1, 100)
    listed = [board["id"] for board in ok(api.get("/api/boards"))["boards"]]
    assert "maze" not in listed
    assert {"platformer-2-3", *(board.id for board in catalog.BOARDS)} < set(listed)
    registry.delete("maze")
    problem(api.get("/api/boards/maze"), 404, "unknown_board")
    assert mysql.column("SELECT DISTINCT board FROM board_bands") == ["maze-times"]
    assert results.find(run).score == 1


def test_other_boards_add_no_rows_to_the_cost_of_a_result(ada, clock):
    def rows_read(work):
        def so_far():
            counts = mysql.tuples("SHOW SESSION STATUS LIKE 'Handler_read%%'")
            return sum(int(count) for _, count in counts)

        with mysql.transaction():
            before = so_far()
            work()
            return so_far() - before

    def work():
        finish(registered(secrets.token_hex(4)), 1, 100)
        assert registry.find("maze") == POINTS
        assert len(registry.listed()) == 1 + 2 * len(hopper.stages())

    def with_more_boards(numbers):
        with mysql.transaction():
            for number in numbers:
                registry.create(Board(f"b{number}", "Other", "dungeon", (f"v{number}",)))
        mysql.tuples("ANALYZE TABLE boards, board_variants, board_names")
        return rows_read(work)

    work()  # the first also makes the boards' counts
    assert with_more_boards(range(100)) * 1.2 >= with_more_boards(range(100, 1000))
