"""The boards of Classic's and Overdrive's levels, which rank on a condition."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from chalicelib import catalog
from chalicelib.accounts import players
from chalicelib.boards import filling, registry
from chalicelib.boards.board import Board
from chalicelib.jobs import sweep
from chalicelib.operations import moderation
from chalicelib.runs import recounting, retention
from chalicelib.stores import migrations, mysql
from tests.support import typer
from tests.support.accounts import log_in, registered, score, sign_up
from tests.support.checks import ok

WEDNESDAY = datetime(2026, 3, 4, 18, tzinfo=UTC)


def scores(api, name, period="all"):
    page = ok(api.get(f"/api/boards/cybertyper-{name}", params={"period": period}))
    assert page["total"] == len(page["entries"])
    return [entry["score"] for entry in page["entries"]]


def forget_levels():
    mysql.execute("DELETE FROM bests WHERE measure LIKE '%%level%%'")
    for table in ("board_entries", "board_bands"):
        mysql.execute(f"DELETE FROM {table} WHERE board REGEXP '-[123]$'")


def test_a_guests_runs_reach_their_levels_boards_at_sign_up_and_at_login(api, new_client, clock):
    def finish(client, *played, words):
        game = typer.start(client, "Typist", *played).shoot(words)
        return ok(typer.send(client, game, clock), 201)["score"]

    first, second = finish(api, 1, "classic", words=1), finish(api, 2, "classic", words=3)
    assert scores(api, "classic-1") == []
    sign_up(api)
    guest = new_client()
    third = finish(guest, 3, "overdrive", words=1)
    ok(log_in(guest))
    assert [scores(api, f"classic-{level}") for level in (1, 2, 3)] == [[first], [second], []]
    assert [scores(api, f"overdrive-{level}") for level in (1, 2, 3)] == [[], [], [third]]
    assert scores(api, "classic") == [second]


def test_a_levels_best_keeps_its_replay_and_gives_way_to_the_next_when_removed(api):
    ada = registered("Ada")
    for points in range(100, 107):
        score(ada, points, summary={"level": 3})
    lesser, best = (score(ada, points, summary={"level": 1}) for points in (5, 9))
    worth = retention.Worth
    assert retention.worth_of([lesser, best]) == {lesser: worth.NONE, best: worth.ON_A_BOARD}
    moderation.remove_score(best)
    assert (scores(api, "classic-1"), scores(api, "classic-3")) == ([5], [106])


def test_the_migration_fills_what_finishes_would_have_and_can_be_repeated(clean_databases, clock):
    clock.now, pick = WEDNESDAY, random.Random(1).choice
    ids = [*map(registered, ("Ada", "Bob", "Cyd")), players.create_guest().id]
    for _ in range(80):
        at = clock.now - timedelta(days=pick([0, 1, 9]))
        variant = pick(["classic", "overdrive", "daily", "words:classic-1"])
        run = score(pick(ids), pick(range(6)), variant, at=at, summary={"level": pick([1, 2, 3])})
    moderation.remove_score(run)
    moderation.ban("Bob", True)

    def kept():
        tables = ("bests", "board_entries", "board_bands WHERE entries")
        return [set(mysql.tuples(f"SELECT * FROM {table}")) for table in tables]

    maintained = kept()
    forget_levels()
    assert all(map(set.__lt__, kept(), maintained))
    for _ in range(2):
        mysql.execute("DELETE FROM migrations WHERE name LIKE '%%level_boards.py'")
        migrations.migrate(catalog.SCHEMAS)
        assert kept() == maintained


def test_the_sweep_enters_what_the_release_before_them_stores(api):
    score(registered("Ada"), 90, summary={"level": 2})
    assert recounting.catch_up(catalog.BOARDS) == 0
    forget_levels()
    mysql.execute("UPDATE results SET tallied_as = DEFAULT")
    sweep.run_jobs()
    assert scores(api, "classic-2") == scores(api, "classic-2", "daily") == [90]
    assert recounting.catch_up(catalog.BOARDS) == 0


def test_a_board_that_could_not_be_kept_or_filled_is_refused():
    with pytest.raises(ValueError, match="must have one variant"):
        filling.fill(Board("sum", "Sum", "maze", ("a", "b")))
    with pytest.raises(ValueError, match="its game must declare it"):
        registry.create.__wrapped__(Board("hard", "Hard", "maze", ("a",), unit="WPM"))


def test_a_profile_marks_wpm_and_charts_no_run_on_a_list(api, clock):
    ada = registered("Ada")
    for variant, points in [("classic", 900), ("sprint-30", 61.5), ("words:classic-1", 5000)]:
        clock.advance(seconds=1)
        score(ada, points, variant)
    profile = ok(api.get("/api/players/Ada"))
    for part in ("bests", "progress"):
        assert [(row["score"], row["unit"]) for row in profile[part]] == [
            (900, None),
            (61.5, "WPM"),
        ]
