"""The scheduled sweep. Nothing depends on its timing: reads check deadlines themselves."""

from collections.abc import Callable

from chalicelib import catalog, logs
from chalicelib.accounts import leaving, recovery, sessions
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
    "idle_guests": lambda: leaving.expire_idle_guests(catalog.HOLDINGS),
    # From here on they need MongoDB, so that its being away holds up nothing else.
    "deletions": lambda: leaving.finish_deletions(catalog.HOLDINGS),
    "replays": replays.forget_unwanted,
    "sockets": rooms.sweep,
    **{name: chore for game in catalog.GAMES for name, chore in game.chores.items()},
}


def sweep() -> None:
    with logs.line(job="sweep"):
        for name, chore in CHORES.items():
            logs.note(**{name: chore()})
