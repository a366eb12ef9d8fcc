"""The Overview page."""

from datetime import timedelta
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from chalicelib import clock
from chalicelib.accounts.models import Done
from chalicelib.console.access import Owner
from chalicelib.jobs import health
from chalicelib.jobs.sweep import EVERY_MINUTES, usual_turn_ms
from chalicelib.operations import overview
from chalicelib.web.routes import Routes

routes = Routes("/api/console", tag="Console")

LATE_AFTER = timedelta(minutes=3 * EVERY_MINUTES)

SweepState = Literal["never_ran", "late", "failing", "behind", "healthy"]


class OverviewQuery(Struct):
    days: Annotated[int, Meta(ge=1, le=366)] = 30


class SweptJob(health.JobRun):
    """One that is `behind` used all of its time, and left the rest to the next sweep."""

    behind: bool = False


class SweepHealth(Struct):
    state: SweepState
    jobs: list[SweptJob]


class Overview(overview.Figures):
    sweep: SweepHealth


@routes.get("/overview")
def read_overview(by: Owner, query: OverviewQuery) -> Overview:
    """Daily totals of play and storage, and how the latest sweep went."""
    runs = health.latest()
    swept_at = max((run.ran_at for run in runs), default=None)
    jobs = [
        SweptJob(**asdict(run), behind=run.ms >= usual_turn_ms() or run.ran_at != swept_at)
        for run in runs
    ]
    return Overview(**asdict(overview.figures(query.days)), sweep=SweepHealth(_state(jobs), jobs))


@routes.post("/overview/count", on_repeat="run")
def count_now(by: Owner) -> Done:
    """Add the newest play to the totals, without waiting for the sweep."""
    overview.count_now()
    return Done()


def _state(jobs: list[SweptJob]) -> SweepState:
    if not jobs:
        return "never_ran"
    if max(job.ran_at for job in jobs) < clock.now() - LATE_AFTER:
        return "late"
    if any(job.failure for job in jobs):
        return "failing"
    return "behind" if any(job.behind for job in jobs) else "healthy"
