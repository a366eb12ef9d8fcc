"""How each job fared in the latest sweep, for the console."""

from collections.abc import Collection, Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import astuple

from chalicelib import clock
from chalicelib.problems import Problem
from chalicelib.stores import mysql


class JobRun(Struct):
    """`done` is how many things it dealt with. `failure` names a kind of error, and no player."""

    name: str
    ran_at: datetime
    ms: int
    done: int
    failure: str | None = None
    last_failed_at: datetime | None = None


@mysql.transactional
def record(runs: Sequence[JobRun], *, of: Collection[str]) -> None:
    """Store the runs, and forget any job that is no longer one `of` these."""
    mysql.defer("DELETE FROM sweep_jobs WHERE name NOT IN %s", list(of))
    if not runs:
        return
    mysql.defer(
        f"""INSERT INTO sweep_jobs (name, ran_at, ms, done, failure, last_failed_at)
            VALUES {mysql.slots(runs)} AS new ON DUPLICATE KEY UPDATE
                ran_at = new.ran_at, ms = new.ms, done = new.done, failure = new.failure,
                last_failed_at = COALESCE(new.last_failed_at, sweep_jobs.last_failed_at)""",
        *map(astuple, runs),
    )


def latest() -> list[JobRun]:
    return mysql.rows(JobRun, "SELECT * FROM sweep_jobs ORDER BY name")


def longest_waiting_first(names: Collection[str]) -> list[str]:
    """Return the jobs in their own order, but for any that missed a sweep."""
    try:
        ran_at = {run.name: run.ran_at for run in latest()}
    except Problem:  # MongoDB's jobs need not wait for MySQL
        return list(names)
    return sorted(names, key=lambda name: ran_at.get(name, clock.EPOCH))
