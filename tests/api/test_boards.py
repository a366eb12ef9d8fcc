import random
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalicelib import catalog
from chalicelib.accounts import deletion
from chalicelib.boards import bands, entries
from chalicelib.boards.board import Board, periods
from chalicelib.jobs import sweep
from chalicelib.stores import mysql
from tests.support.accounts import registered, score, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.typer import API, send, start

BOARD = "/api/boards/cybertyper-classic"
SUNDAY_NIGHT = datetime(2026, 3, 1, 23, 59, tzinfo=UTC)


def page(api, **query):
    return ok(api.get(BOARD, params=query))


def rows(*pages):
    return [(e["rank"], e["name"], e["score"]) for one in pages for e in one["entries"]]


def walk(api, first, way, **query):
    pages = [first]
    while pages[-1][way]:
        pages.append(page(api, cursor=pages[-1][way], **query))
    return pages


def whole_board(api, **query):
    return rows(*walk(api, page(api, **query), "next", **query))


def sorted_by_hand(since):
    best = {}
    for name, points, at, _ in mysql.tuples(
        """SELECT nickname, score, achieved_at, run_id FROM results JOIN accounts USING (player_id)
           WHERE score > 0 ORDER BY score DESC, achieved_at, run_id"""
    ):
        if at >= since:
            best.setdefault(name, float(points))
    return [(1 + sum(other > own for other in best.values()), n, own) for n, own in best.items()]


def assert_exact(api, clock):
    for name, period in periods(clock.now).items():
        expected = sorted_by_hand(period.starts)
        assert whole_board(api, period=name, limit=3) == expected
        assert page(api, period=name)["total"] == len(expected)


def test_boards_are_listed_and_bad_requests_named(api):
    assert "cybertyper-overdrive" in [b["id"] for b in ok(api.get("/api/boards"))["boards"]]
    problem(api.get("/api/boards/nothing"), 404, "unknown_board")
    for field in ("period=yearly", "cursor=x", "cursor=W10", "cursor=é", "around=you", "limit=0"):
        problem(api.get(f"{BOARD}?{field}"), 422, "invalid_field", field.split("=")[0])


def test_a_lower_score_never_replaces_a_best(api):
    ada, bob = registered("Ada"), registered("Bob")
    for player, points in [(ada, 100), (bob, 70), (ada, 50)]:
        score(player, points)
    assert rows(page(api)) == [(1, "Ada", 100), (2, "Bob", 70)]


def test_equal_scores_share_a_rank_earliest_first_and_matching_ones_own_keeps_its_place(api, clock):
    ids = {name: registered(name) for name in ("Cy_", "Ada", "Bob", "Dee")}
    for name, points in [("Cy_", 24.5), ("Ada", 24.5), ("Bob", 24), ("Dee", 30), ("Cy_", 24.5)]:
        clock.advance(seconds=1)
        score(ids[name], points)
    expected = [(1, "Dee", 30), (2, "Cy_", 24.5), (2, "Ada", 24.5), (4, "Bob", 24)]
    assert [whole_board(api, limit=size) for size in (1, 2, 25)] == [expected] * 3


def test_only_verified_ranked_runs_of_accounts_reach_a_board(api, new_client, clock):
    sign_up(api)
    guest = new_client()
    ok(send(guest, start(guest, name="Visitor").shoot(9), clock), 201)
    ok(api.post(f"{API}/ranking", json={"player_name": "X", "score": 999, "max_combo": 1}), 201)
    for mode in ("practice", "overdrive"):
        ok(send(api, start(api, mode=mode).shoot(5), clock), 201)
    assert rows(page(api)) == []
    assert ok(api.get("/api/boards/cybertyper-overdrive"))["total"] == 1


def test_days_and_weeks_turn_at_midnight_utc_and_late_results_keep_their_time(api, clock):
    clock.now = SUNDAY_NIGHT
    ada = registered("Ada")
    score(ada, 100)
    assert page(api, period="weekly")["resets_at"] == "2026-03-02T00:00:00Z"
    clock.advance(minutes=1)
    assert rows(page(api, period="weekly")) == rows(page(api, period="daily")) == []
    score(ada, 60)
    score(ada, 90, at=SUNDAY_NIGHT)
    clock.advance(days=1, hours=2)
    score(ada, 20)
    sweep.run_jobs()
    bests = [rows(page(api, period=period))[0][2] for period in ("all", "weekly", "daily")]
    assert bests == [100, 60, 20]
    assert len(mysql.column("SELECT DISTINCT period FROM board_bands")) == 3


@pytest.mark.parametrize(("points", "first", "last"), [(15.5, 14, 18), (99, 1, 5), (0.5, 29, 31)])
def test_around_me_is_a_page_that_leads_both_ways(api, points, first, last):
    for number in range(1, 31):
        score(registered(f"P{number:02}"), number)
    assert rows(page(api, around="me", limit=2)) == [(1, "P30", 30), (2, "P29", 29)]
    score(sign_up(api)["id"], points)
    middle = page(api, around="me", limit=5)
    assert [rank for rank, *_ in rows(middle)] == list(range(first, last + 1))
    assert [entry["name"] for entry in middle["entries"] if entry["me"]] == ["Ada"]
    above, below = (walk(api, middle, way, limit=5)[1:] for way in ("previous", "next"))
    assert rows(*reversed(above), middle, *below) == whole_board(api)


def test_rank_and_percentile_of_a_score(api):
    for number in range(1, 8):
        score(registered(f"P{number:02}"), number * 10)
    would_be = {"rank": 3, "of": 8, "percentile": 75, "score": 50}
    alone = {"score": would_be, "unclaimed": None, "lowest_first": False, "unit": None}
    assert ok(api.get(f"{BOARD}/rank?score=50")) == alone | {"best": None}
    score(sign_up(api)["id"], 65)
    best = {"rank": 2, "of": 8, "percentile": 87.5, "score": 65}
    assert ok(api.get(f"{BOARD}/rank?score=50")) == alone | {"best": best}
    assert page(api, limit=1)["me"] == best


def test_a_guest_is_told_where_their_best_would_stand(api):
    score(registered("Rival"), 5000)
    start(api)
    guest = ok(api.get("/api/me"))["id"]
    score(guest, 0)
    assert ok(api.get(f"{BOARD}/rank?score=0"))["unclaimed"] is None
    score(guest, 10_160)
    ranks = ok(api.get(f"{BOARD}/rank?score=1200"))
    assert ranks["unclaimed"] == {"rank": 1, "of": 2, "percentile": 100, "score": 10_160}
    assert (ranks["score"]["rank"], ranks["best"]) == (2, None)


@pytest.mark.parametrize("stored_by_an_earlier_release", [False, True])
def test_a_run_with_no_points_takes_no_rank(api, clock, stored_by_an_earlier_release):
    score(registered("Rival"), 0.5)
    ada = sign_up(api)["id"]
    run = score(ada, 0)
    if stored_by_an_earlier_release:
        row = ("cybertyper-classic", "all", ada, 0, clock.now, run)
        mysql.execute("INSERT INTO board_entries VALUES %s", row)
        bands.recount(("cybertyper-classic", "all"))
    shown = page(api, around="me")
    assert (rows(shown), shown["total"], shown["me"]) == ([(1, "Rival", 0.5)], 1, None)
    assert ok(api.get("/api/players/Ada"))["bests"] == []
    score(ada, 3)
    assert_exact(api, clock)


def test_a_board_over_several_variants_sums_the_bests(arcade):
    both, ada = [Board("sum", "Sum", "cybertyper", ("one", "two"))], registered("Ada")
    for variant, points in [("one", 10), ("two", 5), ("one", 30), ("two", 1), ("other", 99)]:
        score(ada, points, variant, both)
    assert mysql.column("SELECT tenths FROM board_entries WHERE period = 'all'") == [350]


# Scores on both sides of the bands' edges, and the largest that can be stored.
EDGES = [0, 0.1, 1.5, 1.6, 25.5, 25.6, 409.5, 409.6, 6553.6, 26843545.6, 99_999_999_999]
STEPS = st.lists(
    st.tuples(
        st.sampled_from(["score"] * 6 + ["remove best", "delete player", "next day"]),
        st.integers(0, 7),
        st.sampled_from(EDGES) | st.integers(0, 50),
    ),
    min_size=8,
    max_size=30,
)


@settings(max_examples=20)
@given(STEPS)
def test_ranks_equal_a_plain_sort_through_scores_ties_and_deletions(api, clock, steps):
    mysql.execute("DELETE FROM players")
    mysql.execute("DELETE FROM board_bands")
    clock.now, ids = SUNDAY_NIGHT - timedelta(days=1), {}
    for step, number, points in steps:
        player = ids[number] = ids.get(number) or registered(f"P{number:02}")
        if step == "score":
            score(player, points)
        elif step == "remove best":
            sql = "DELETE FROM results WHERE player_id = %s ORDER BY score DESC LIMIT 1"
            mysql.execute(sql, player)
            entries.derive(player, catalog.BOARDS)
        elif step == "delete player":
            deletion.delete(ids.pop(number), catalog.HOLDINGS)
        else:
            clock.advance(days=1)
    assert_exact(api, clock)


def test_ranks_are_still_exact_after_concurrent_writers(api, clock):
    ids = [registered(f"P{number:02}") for number in range(12)]

    def write(seed):
        chance = random.Random(seed)
        for turn in range(25):
            score(chance.choice(ids), chance.randint(0, 3 * turn))
        leaver = registered(f"Gone{seed}")
        score(leaver, 40)
        deletion.delete(leaver, catalog.HOLDINGS)

    at_once(write, range(8))
    assert_exact(api, clock)
    counts = "SELECT * FROM board_bands WHERE entries != 0 ORDER BY board, period, band"
    kept_up = mysql.tuples(counts)
    bands.recount(("cybertyper-classic", "all"))
    assert mysql.tuples(counts) == kept_up
