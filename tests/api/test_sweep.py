"""The sweep's time: it ends before its function does, and every job gets a turn."""

from types import SimpleNamespace

import pytest

from arcade_ops.deploy import stage_config
from chalicelib.jobs import sweep
from chalicelib.stores import backlog
from tests.support.checks import ok
from tests.support.staff import CONSOLE, as_owner


@pytest.fixture
def watch(monkeypatch):
    """The time that the sweep goes by, which only a job's work moves on."""
    watch = SimpleNamespace(seconds=0.0, worked=[])
    for module in (sweep, backlog):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: watch.seconds))
    return watch


def endless_jobs(watch, monkeypatch, count, step_s):
    def job(name):
        def step(most):
            watch.seconds += step_s
            watch.worked.append(name)
            return most

        return lambda: backlog.repeat(step, 1) + backlog.repeat(step, 1)

    monkeypatch.setattr(sweep, "JOBS", {f"job{n}": job(f"job{n}") for n in range(count)})


def test_any_number_of_busy_jobs_share_one_sweep(api, watch, monkeypatch):
    endless_jobs(watch, monkeypatch, count=60, step_s=0.25)
    sweep.run_jobs()
    assert watch.seconds < stage_config.TIMEOUTS_S["sweep"] - 30
    assert min(map(watch.worked.count, sweep.JOBS)) >= 8
    assert ok(as_owner(api).get(f"{CONSOLE}/overview"))["sweep"]["state"] == "behind"


def test_jobs_that_slow_ones_left_no_time_for_go_first_in_the_next(api, clock, watch, monkeypatch):
    endless_jobs(watch, monkeypatch, count=20, step_s=15)
    turns = []
    for _ in range(5):
        watch.seconds, watch.worked = 0, []
        sweep.run_jobs()
        assert watch.seconds < stage_config.TIMEOUTS_S["sweep"]
        turns.append(set(watch.worked))
        clock.advance(minutes=5)
    assert [len(jobs) for jobs in turns] == [8] * 5
    for first in range(3):
        assert set.union(*turns[first : first + 3]) == sweep.JOBS.keys()
