"""Each kind of creature is a module here."""

from typing import Protocol

from chalicelib.games.platformer.rules.creatures import (
    boiler,
    ember,
    flier,
    heron,
    king,
    mushroom,
    plant,
    shelled,
    walker,
)
from chalicelib.games.platformer.rules.state import Creature, World


class Kind(Protocol):
    def wake(self, creature: Creature) -> None:
        """Take up its post, at the start and after the hero's death."""

    def act(self, world: World, creature: Creature) -> None: ...

    def meet(self, world: World, creature: Creature, stomped: bool) -> None: ...


KINDS: dict[str, Kind] = {
    "walker": walker,
    "shelled": shelled,
    "plant": plant,
    "flier": flier,
    "king": king,
    "boiler": boiler,
    "heron": heron,
    "ember": ember,
    "mushroom": mushroom,
}
