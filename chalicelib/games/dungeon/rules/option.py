"""A move, as it is offered."""

from collections.abc import Callable
from typing import NamedTuple

from chalicelib.games.dungeon.rules.state import Turn


class Option(NamedTuple):
    move: str
    label: str
    detail: str
    play: Callable[[Turn], None]
    slot: int | None = None
    """The place in the pack of the item that this move concerns."""
    note: str = ""
    """What else it would do, such as interrupting a monster."""
    barred: str = ""
    """Why it cannot be played now, if it cannot."""
