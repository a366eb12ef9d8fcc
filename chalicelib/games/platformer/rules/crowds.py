"""Which creatures act in a tick, and putting away those for which there is no room."""

from chalicelib.games.platformer.rules.nearby import look_around
from chalicelib.games.platformer.rules.state import Creature, World, tell
from chalicelib.games.platformer.rules.tuning import AWAKE_WITHIN

BOSSES = ("king", "boiler", "heron")
SHORT_LIVED = ("ember", "mushroom")


def rouse(world: World) -> None:
    """Wake those near the hero. Creatures can gather, so the farthest of too many vanish."""
    x, most = world.hero.x, world.most_awake
    west, east = x - AWAKE_WITHIN, x + AWAKE_WITHIN
    world.awake = [each for each in look_around(world).creatures if west < each.x < east]
    if 0 < most < len(world.awake):
        spare = sorted(filter(can_vanish, world.awake), key=lambda each: -abs(each.x - x))
        for creature in spare[: len(world.awake) - most]:
            vanish(world, creature)
        world.awake = [each for each in world.awake if each.x > west]


def can_vanish(creature: Creature) -> bool:
    return creature.kind not in BOSSES and creature.mode != "gone" and creature.x > -AWAKE_WITHIN


def vanish(world: World, creature: Creature) -> None:
    tell(world, "vanish", creature.x, creature.y)
    put_away(world, creature)


def put_away(world: World, creature: Creature) -> None:
    """Move it out of range, where it waits to return if the hero dies."""
    creature.x = -AWAKE_WITHIN
    if creature.kind in SHORT_LIVED:
        world.creatures = [each for each in world.creatures if each is not creature]
