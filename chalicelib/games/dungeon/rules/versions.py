"""Every version of the rules. A run is played to its end under the version that it began under.

A change that could alter a run under way is a new property here, set in a new version.
"""

from typing import NamedTuple


class Rules(NamedTuple):
    checkpoint_thirds: int
    """How many thirds of the hero's full HP a checkpoint restores."""
    doors: bool = False
    """The hero chooses the next room, which may hold an elite or an event, and gathers its loot."""
    intents: bool = False
    """Monsters follow patterns and show their next step, which the hero can defend against."""
    perks: bool = False
    """Each level brings a choice of perks."""
    even_rolls: bool = False
    """Scores are rolled until they are worth about as much as the pool."""


VERSIONS = {
    1: Rules(checkpoint_thirds=2),
    2: Rules(checkpoint_thirds=2, doors=True, intents=True, perks=True, even_rolls=True),
}
