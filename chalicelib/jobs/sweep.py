"""The scheduled sweep. Nothing depends on its timing: reads check deadlines themselves."""

from collections.abc import Callable

from chalicelib import catalog, logs
from chalicelib.accounts import deletion, merging, recovery, sessions
from chalicelib.boards import entries
from chalicelib.live import rooms
from chalicelib.runs import replays, tickets
from chalicelib.web import limits

EVERY_MINUTES = 5

CHORES: dict[str, Callable[[], int]] = {
    "sessions": sessions.forget_expired,
    "mailed_links": recovery.forget_expired,
    "tickets": tickets.forget_expired,
    "rate_limits": limits.forget_expired,
    "past_periods": lambda: entries.forget_past_periods(catalog.BOARDS),
    "merges": lambda: merging.finish_merges(catalog.HOLDINGS),
    "idle_guests": lambda: deletion.expire_idle_guests(catalog.HOLDINGS),
    "deletions": lambda: deletion.finish_deletions(catalog.HOLDINGS),
    "replays": replays.forget_unwanted,
    "sockets": rooms.sweep,
    **{name: chore for game in catalog.GAMES for name, chore in game.chores.items()},
}


def run_jobs() -> None:
    """Every chore has its turn. The first failure is raised afterwards, for the alarm to see."""
    failures: list[Exception] = []
    with logs.line(job="sweep"):
        for name, chore in CHORES.items():
            try:
                logs.note(**{name: chore()})
            except Exception as error:
                failures.append(error)
                logs.note(level="error", **{name: repr(error)})
    if failures:
        raise failures[0]
