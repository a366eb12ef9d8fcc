"""The scheduled sweep. Nothing depends on its timing: reads check deadlines themselves."""

from chalicelib import catalog, logs
from chalicelib.accounts import deletion, merging, recovery, sessions
from chalicelib.boards import entries
from chalicelib.clubs import login_codes
from chalicelib.creations import deletion as creation_deletion
from chalicelib.duels import store as duels
from chalicelib.game import Job, namespaced
from chalicelib.live import rooms
from chalicelib.runs import recounting, replays, tickets
from chalicelib.web import idempotency, limits

EVERY_MINUTES = 5

PLATFORM_JOBS: dict[str, Job] = {
    "sessions": sessions.forget_expired,
    "mailed_links": recovery.forget_expired,
    "club_login_codes": login_codes.forget_expired,
    "tickets": tickets.forget_expired,
    "duels": duels.forget_expired,
    "rate_limits": limits.forget_expired,
    "past_periods": entries.forget_past_periods,
    "keyed_writes": idempotency.forget_expired,
    "merges": lambda: merging.finish_merges(catalog.HOLDINGS),
    "idle_guests": lambda: deletion.expire_idle_guests(catalog.HOLDINGS),
    "deletions": lambda: deletion.finish_deletions(catalog.HOLDINGS),
    "creation_deletions": lambda: creation_deletion.finish_deletions(catalog.CREATION_KINDS),
    "replays": replays.forget_unwanted,
    "replay_allowances": replays.trim_to_allowance,
    "uncounted_results": lambda: recounting.catch_up(catalog.BOARDS, catalog.HOLDINGS),
    "sockets": rooms.sweep,
}
JOBS = namespaced(
    PLATFORM_JOBS, {game.id: {**game.chores, **game.jobs} for game in catalog.BY_SENIORITY}
)


def run_jobs() -> None:
    """Give every job its turn, and then raise the first failure, for the alarm to see."""
    from chalicelib.stores import pairing

    failures: list[Exception] = []
    with logs.line(job="sweep"):
        pairing.check_unless_away()  # every time, since one may have been paired anew elsewhere
        for name, job in JOBS.items():
            try:
                logs.note(**{name: job()})
            except Exception as error:
                failures.append(error)
                logs.note(level="error", **{name: repr(error)})
    if failures:
        raise failures[0]
