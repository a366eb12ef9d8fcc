"""The scheduled sweep. Nothing depends on its timing: reads check deadlines themselves."""

import time

from chalicelib import catalog, clock, logs
from chalicelib.accounts import bans, deletion, merging, recovery, renaming, sessions
from chalicelib.boards import entries
from chalicelib.clubs import login_codes
from chalicelib.creations import deletion as creation_deletion
from chalicelib.duels import store as duels
from chalicelib.game import Job, namespaced
from chalicelib.live import rooms
from chalicelib.problems import Problem
from chalicelib.runs import recounting, replays, tickets
from chalicelib.stores import backlog
from chalicelib.web import idempotency, limits

EVERY_MINUTES = 5
# No job starts after this. The rest of the function's time is for the step under way.
BUDGET_S = 240


def _count_totals() -> int:
    from chalicelib.totals import counting

    return counting.catch_up(catalog.activities())


def _finish_chases() -> int:
    from chalicelib.clubs.contests import chases

    return chases.finish_ended(catalog.CONTEST_KINDS)


def _measure_storage() -> int:
    from chalicelib.totals import counting

    return counting.measure_storage()


PLATFORM_JOBS: dict[str, Job] = {
    "sessions": sessions.forget_expired,
    "mailed_links": recovery.forget_expired,
    "club_login_codes": login_codes.forget_expired,
    "tickets": tickets.forget_expired,
    "duels": duels.forget_expired,
    "rate_limits": limits.forget_expired,
    "past_periods": entries.forget_past_periods,
    "keyed_writes": idempotency.forget_expired,
    "contest_chases": _finish_chases,
    "merges": lambda: merging.finish_merges(catalog.HOLDINGS),
    "renames": lambda: renaming.finish_renames(catalog.HOLDINGS),
    "bans": lambda: bans.lift_those_over(catalog.follow_ban),
    "idle_guests": lambda: deletion.expire_idle_guests(catalog.HOLDINGS),
    "deletions": lambda: deletion.finish_deletions(catalog.HOLDINGS),
    "creation_deletions": lambda: creation_deletion.finish_deletions(catalog.CREATION_KINDS),
    "replays": replays.forget_unwanted,
    "replay_allowances": replays.trim_to_allowance,
    "uncounted_results": lambda: recounting.catch_up(catalog.BOARDS, catalog.HOLDINGS),
    "sockets": rooms.sweep,
    "daily_totals": _count_totals,
    "storage": _measure_storage,
}
JOBS = namespaced(
    PLATFORM_JOBS, {game.id: {**game.chores, **game.jobs} for game in catalog.BY_SENIORITY}
)


def run_jobs() -> None:
    """Give every job its turn, and then raise the first failure, for the alarm to see.

    Each gets an equal share of the time that is left. If slow steps use it all, the jobs that
    missed their turn go first in the next sweep.
    """
    from chalicelib.jobs import health
    from chalicelib.stores import pairing

    failures: list[Exception] = []
    runs: list[health.JobRun] = []
    began_at, stop_at = clock.now(), time.monotonic() + BUDGET_S
    with logs.line(job="sweep"):
        pairing.check_unless_away()  # every time, since one may have been paired anew elsewhere
        waiting = health.longest_waiting_first(JOBS)
        while waiting and (started := time.monotonic()) < stop_at:
            share_s, name = (stop_at - started) / len(waiting), waiting.pop(0)
            runs.append(run := health.JobRun(name, ran_at=began_at, ms=0, done=0))
            try:
                with backlog.turn(share_s):
                    logs.note(**{name: (done := JOBS[name]())})
                run.done = done if isinstance(done, int) else 0  # another's game may return none
            except Exception as error:
                failures.append(error)
                logs.note(level="error", **{name: repr(error)})
                run.failure = error.code if isinstance(error, Problem) else type(error).__name__
                run.last_failed_at = run.ran_at
            run.ms = round((time.monotonic() - started) * 1000)
        if waiting:
            logs.note(level="error" if failures else "warning", behind=True, left_for_next=waiting)
        try:
            health.record(runs, of=JOBS)
        except Problem as problem:
            failures.append(problem)
            logs.note(level="error", health=repr(problem))
    if failures:
        raise failures[0]


def usual_turn_ms() -> int:
    """Return the time that a job has when all the others use theirs."""
    return int(1000 * min(backlog.SECONDS_PER_JOB, BUDGET_S / len(JOBS)))
