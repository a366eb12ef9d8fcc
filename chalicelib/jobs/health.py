"""How each job fared in the latest sweep, for the console."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import astuple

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
def record(runs: Sequence[JobRun]) -> None:
    mysql.defer("DELETE FROM sweep_jobs WHERE name NOT IN %s", [run.name for run in runs])
    mysql.defer(
        f"""INSERT INTO sweep_jobs (name, ran_at, ms, done, failure, last_failed_at)
            VALUES {mysql.slots(runs)} AS new ON DUPLICATE KEY UPDATE
                ran_at = new.ran_at, ms = new.ms, done = new.done, failure = new.failure,
                last_failed_at = COALESCE(new.last_failed_at, sweep_jobs.last_failed_at)""",
        *map(astuple, runs),
    )


def latest() -> list[JobRun]:
    return mysql.rows(JobRun, "SELECT * FROM sweep_jobs ORDER BY name")
