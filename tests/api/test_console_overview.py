from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from functools import partial
from unittest.mock import Mock

import pytest

from arcade_ops.bench.counting import rows_read
from chalicelib import catalog
from chalicelib.accounts import deletion, players
from chalicelib.jobs import sweep
from chalicelib.runs import results
from chalicelib.stores import backlog, mysql
from chalicelib.totals import counting, store
from tests.support import crowd, delving, dungeon, empires, typer
from tests.support.accounts import log_in, registered, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.past_play import DAY, ENDINGS, History, Run
from tests.support.staff import CONSOLE, as_owner

OVERVIEW = f"{CONSOLE}/overview"
count = sweep.JOBS["daily_totals"]


@pytest.fixture
def owner(new_client, clock):
    clock.now = clock.now.replace(hour=12)
    return as_owner(new_client())


def read(owner, **query):
    return ok(owner.get(OVERVIEW, params=query))


def counted(owner, game=None):
    ok(owner.post(f"{OVERVIEW}/count"))
    found = read(owner)
    return next(each for each in found["games"] if each["id"] == game) if game else found


def assert_agrees(owner, history, span=30):
    found, expected = read(owner, days=span), history.days(span)
    assert [{name: day[name] for name in expected[0]} for day in found["days"]] == expected
    games = {game["id"]: game for game in found["games"]}
    assert [games[id] for id in ENDINGS] == [history.game(id, span) for id in ENDINGS]


@pytest.fixture
def history(owner):
    made = History()
    made.sign_ups.append(made.today)  # the owner's
    assert all(any(day[name] for day in made.days()) for name in made.days()[0])
    return made


def test_other_players_are_refused(api):
    sign_up(api)
    problem(api.get(OVERVIEW), 403, "staff_only")


@pytest.mark.parametrize("days", [0, 367, "x"])
def test_the_span_is_bounded(owner, days):
    assert owner.get(OVERVIEW, params={"days": days}).status_code in (400, 422)


def test_a_history_is_back_filled_in_steps_and_counted_once(owner, history, monkeypatch, clock):
    for run in history.runs:
        run.store()
    monkeypatch.setattr(counting, "ROWS_PER_STEP", 7)
    with monkeypatch.context() as hurried:
        hurried.setattr(backlog, "SECONDS_PER_JOB", 0)
        assert count() == 7
    partly = read(owner)
    assert (partly["behind"], partly["counted_at"]) == (True, None)
    with monkeypatch.context() as broken:
        broken.setattr(store, "note_progress", Mock(side_effect=ZeroDivisionError))
        with pytest.raises(ZeroDivisionError):
            count()
    at_once(lambda _: count(), range(3))
    assert count() == 0
    for span in (1, 30, 90):
        assert_agrees(owner, history, span)
    whole = read(owner)
    assert (whole["behind"], whole["counted_at"]) == (False, f"{clock.now:%Y-%m-%dT%H:%M:%SZ}")


def test_results_that_arrive_late_and_in_any_order_give_the_same_totals(owner, history):
    for number, run in enumerate(history.runs):
        run.store()
        if number % 5 == 0:
            count()
    count()
    assert_agrees(owner, history)


def test_a_return_is_told_only_once_its_day_is_over(owner, clock):
    id, first = registered("Ada"), clock.now
    for later in (0, 1, 7):
        Run(id, first + later * DAY).store()
    told = {}
    for later in (1, 2, 7, 8):
        clock.now = first + later * DAY
        day = counted(owner)["days"][-1 - later]
        told[later] = day["back_after_1"], day["back_after_7"]
    assert told == {1: (None, None), 2: (1, None), 7: (1, None), 8: (1, 1)}


def test_totals_outlive_a_player_and_never_name_one(owner, clock):
    run = Run(registered("Ada"), clock.now).store()
    before = counted(owner)
    assert run.player_id not in str(mysql.tuples("SELECT * FROM daily_totals"))
    deletion.delete(run.player_id, catalog.HOLDINGS)
    assert counted(owner) == before
    assert before["days"][-1]["players"] == 1


def test_a_guest_who_logs_in_is_that_account_from_then_on(owner, new_client, clock):
    account, guest = new_client(), new_client()
    sign_up(account)
    ok(guest.post("/api/auth/guest"))
    ada, visitor = (ok(each.get("/api/me"))["id"] for each in (account, guest))
    Run(ada, clock.now - 3 * DAY).store()
    Run(visitor, clock.now - 2 * DAY).store()
    count()
    ok(log_in(guest))
    assert players.find(visitor) is None
    Run(ada, clock.now, ending=1).store()
    found = counted(owner)
    days = [(day["players"], day["new_players"], day["back_after_1"]) for day in found["days"]]
    assert days[-4:] == [(1, 1, 1), (1, 0, 0), (0, 0, None), (1, 0, None)]
    typed = counted(owner, "cybertyper")
    assert (sum(typed["runs"]), typed["stops"]) == (
        3,
        [{"label": "Sprint", "gone": 0, "recent": 1}],
    )


def test_a_run_shows_as_soon_as_it_is_counted(owner, clock):
    game = typer.start(owner).shoot(3)
    ok(typer.send(owner, game, clock), 201)
    assert read(owner)["days"][-1]["players"] == 0
    typed = counted(owner, "cybertyper")
    assert typed["runs"][-1] == 1
    assert typed["minutes"][-1] == round(round(game.log["ticks"] / 60) / 60, 1)
    assert typed["stops"] == [{"label": "Classic, level 1", "gone": 0, "recent": 1}]


def test_a_reign_is_one_run_whose_minutes_and_stop_follow_it(owner, clock, monkeypatch):
    monkeypatch.setattr("chalicelib.games.empires.service.new_dice", lambda: empires.Loaded(True))
    actions = empires.found(owner)["actions"]

    def adventure(action):
        ok(empires.act(owner, action))
        clock.advance(minutes=10)
        empires.realm_of(owner)
        return counted(owner, "empires")

    ok(owner.post("/api/empires/labours/coins/start", json={}))
    clock.advance(seconds=30)
    assert adventure(actions[0])["minutes"][-1] == 0.5
    clock.advance(days=8)
    assert counted(owner, "empires")["stops"][0]["gone"] == 1
    reign = adventure(actions[1])
    assert (reign["runs"][-9:], reign["minutes"][-9:]) == ([1] + [0] * 8, [0.5] + [0] * 7 + [1])
    assert reign["stops"] == [{"label": "First reign, easy lands", "gone": 0, "recent": 1}]


def test_a_dungeons_minutes_leave_out_long_pauses(owner, clock):
    view, move = delving.one_move_before(owner, lambda run: run.phase == "checkpoint")
    clock.advance(hours=1)
    view = ok(dungeon.send(owner, view, move))
    clock.advance(seconds=18)
    ok(dungeon.send(owner, view, "leave"))
    delved = counted(owner, "dungeon")
    assert (delved["minutes"][-1], delved["stops"][0]["label"]) == (1.3, "Left after depth 1")


def test_a_game_that_declares_nothing_is_charted_by_score(owner, clock, monkeypatch):
    snake = replace(catalog.GAMES[0], id="snake", activity_at=None)
    monkeypatch.setattr(catalog, "GAMES", [*catalog.GAMES, snake])
    for number, score in enumerate([0, 2, 3, 29, 10, 1500]):
        about = (f"run{number}", players.create_guest().id, "snake", "", Decimal(score), clock.now)
        results.record(results.Result(*about, "ranked", 1, "", "", {"ticks": 600}))
    found = counted(owner, "snake")
    assert (found["runs"][-1], found["minutes"][-1]) == (6, 1)
    assert [(stop["label"], stop["recent"]) for stop in found["stops"]] == [
        ("No score", 1),
        ("Score 1 to 2", 1),
        ("Score 3 to 9", 1),
        ("Score 10 to 29", 2),
        ("Score 1,000 to 2,999", 1),
    ]


def test_a_summary_that_its_game_cannot_read_holds_nothing_up(owner, clock):
    Run(registered("Ada"), clock.now, "dungeon").store()
    mysql.execute("UPDATE results SET summary = '{}'")
    assert counted(owner, "dungeon")["stops"] == [{"label": "Other", "gone": 0, "recent": 1}]


def test_the_sweep_reports_storage_and_its_own_health(owner, clock, monkeypatch):
    def state():
        return read(owner)["sweep"]["state"]

    def sessions_job():
        return next(job for job in read(owner)["sweep"]["jobs"] if job["name"] == "sessions")

    assert (state(), read(owner)["days"][-1]["mysql_bytes"]) == ("never_ran", None)
    with monkeypatch.context() as broken:
        broken.setitem(sweep.JOBS, "sessions", Mock(side_effect=KeyError("a player's id")))
        broken.setitem(sweep.JOBS, "since_dropped", lambda: None)
        with pytest.raises(KeyError):
            sweep.run_jobs()
    assert (state(), sessions_job()["failure"]) == ("failing", "KeyError")
    failed_at = sessions_job()["ran_at"]
    clock.advance(minutes=5)
    sweep.run_jobs()
    found = read(owner)
    assert (state(), sessions_job()["last_failed_at"]) == ("healthy", failed_at)
    assert {job["name"] for job in found["sweep"]["jobs"]} == sweep.JOBS.keys()
    assert min(found["days"][-1][size] for size in ("mysql_bytes", "mongodb_bytes")) > 0
    mysql.execute("UPDATE sweep_jobs SET ms = 10000 WHERE name = 'sessions'")
    assert (state(), sessions_job()["behind"]) == ("behind", True)
    clock.advance(minutes=16)
    assert state() == "late"


def test_neither_reading_nor_counting_grows_with_history(owner, clock):
    id = registered("Ada")

    def rows_after(runs_a_day, days):
        for day in range(days):
            for run in range(runs_a_day):
                Run(id, clock.now - day * DAY - timedelta(seconds=run)).store()
        count()
        mysql.tuples("ANALYZE TABLE results, play_days")
        clock.advance(days=1)
        Run(id, clock.now).store()
        return rows_read(count), rows_read(partial(read, owner, days=7))

    few, many = rows_after(1, days=20), rows_after(4, days=100)
    assert many[0] <= few[0] + 5
    assert many[1] <= few[1] + 5


@pytest.mark.full_only
def test_a_crowd_is_counted_as_sql_counts_it(owner, clock):
    crowd.seed(1000, runs_a_day=2, each=0)
    while count():
        pass
    found = read(owner, days=90)
    sql = """SELECT CAST(DATE(achieved_at) AS CHAR) AS day, COUNT(DISTINCT player_id), COUNT(*)
             FROM results GROUP BY day ORDER BY day"""
    assert [
        (day["day"], day["players"], sum(game["runs"][n] for game in found["games"]))
        for n, day in enumerate(found["days"])
        if day["players"]
    ] == [*mysql.tuples(sql)]
    crowd.disperse()
