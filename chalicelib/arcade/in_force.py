"""The settings that this process goes by, which are a few seconds old at most.

Identifying a caller renews them in the same round trip, so that asking seldom costs one.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from chalicelib import clock
from chalicelib.arcade import store
from chalicelib.arcade.models import Settings
from chalicelib.problems import Problem
from chalicelib.stores import mysql

# With the CDN's 15 s and a page's 30 s between looks, a change is everywhere within a minute.
FRESH_S: float = 10
# They are renewed this much early, so that they last out the request that could have done so.
EARLY_S = 3

_kept: tuple[Settings, float] | None = None


def settings() -> Settings:
    return _younger_than(FRESH_S) or keep(store.ask()())


def for_show() -> Settings:
    """Return the settings, or in an outage the last known, for a reply that needs no database."""
    try:
        return settings()
    except Problem:
        return _kept[0] if _kept else Settings()


def is_on(game: str) -> bool:
    return game not in settings().games_off


def require_on(game: str) -> None:
    """Refuse to begin something in a game that is off. Never call it to finish or deliver a run."""
    if not is_on(game):
        detail = "This game is turned off for now. All that you have played in it is kept."
        raise Problem(409, "game_off", detail)


def on_since(game: str) -> datetime:
    """Return the earliest moment from which a save may count as idle: now, if its game is off."""
    return settings().back_on.get(game, clock.EPOCH) if is_on(game) else clock.now()


@contextmanager
def renewed_alongside() -> Iterator[None]:
    """Renew the settings, if they are due, in the first round trip that the block makes."""
    if _younger_than(FRESH_S - EARLY_S):
        yield
        return
    with mysql.together():
        asked = store.ask()
        yield
        keep(asked())


def keep(read: Settings) -> Settings:
    """Go by settings that have just been read or committed."""
    global _kept
    _kept = (read, time.monotonic())
    return read


def _younger_than(seconds: float) -> Settings | None:
    kept = _kept
    return kept[0] if kept and time.monotonic() - kept[1] < seconds else None
