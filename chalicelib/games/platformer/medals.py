"""The clear times that earn a medal, which follow from the search bot's.

bot_times.json has the bot's time for each layout, so it is no part of any stage's hash.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from chalicelib.content import versions
from chalicelib.games.platformer.models import Stage
from chalicelib.games.platformer.rules.tuning import SECOND

BOT_TIMES = Path(__file__).with_name("bot_times.json")
# Gold forgives a few stumbles at a run, and bronze can be had at a walk.
PERCENT_OF_BOT_TIME = (120, 150, 210)


class Medals(NamedTuple):
    """The most ticks that a clear may take for each medal. Each is a whole second."""

    gold: int
    silver: int
    bronze: int


class BotTime(msgspec.Struct):
    layout: str
    ticks: int


def for_stage(stage: Stage) -> Medals | None:
    """Return the stage's medal times, or None if the bot has not timed this layout of it."""
    timed = bot_times().get(stage.id)
    if timed is None or timed.layout != layout_of(stage):
        return None
    seconds = (-(-timed.ticks * percent // (100 * SECOND)) for percent in PERCENT_OF_BOT_TIME)
    return Medals(*(each * SECOND for each in seconds))


def layout_of(stage: Stage) -> str:
    """Return a hash of the stage's tiles, which are all that the bot's time depends on."""
    return versions.hash_of(stage.rows)


@cache
def bot_times() -> dict[str, BotTime]:
    """Return the search bot's times, by stage id."""
    return msgspec.json.decode(BOT_TIMES.read_bytes(), type=dict[str, BotTime])
