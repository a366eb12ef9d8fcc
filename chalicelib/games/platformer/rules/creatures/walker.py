"""It walks until it meets a wall, and only a stomp defeats it."""

from chalicelib.games.platformer.rules import blows, bodies
from chalicelib.games.platformer.rules.state import Creature, World
from chalicelib.games.platformer.rules.tuning import GRAVITY, PIXEL

SLOWEST = 80


def wake(creature: Creature) -> None:
    creature.half, creature.height = 6 * PIXEL, 12 * PIXEL
    creature.vx = -SLOWEST - creature.quirk * 3 // 8


def act(world: World, creature: Creature) -> None:
    bodies.march(world, creature, GRAVITY)


def meet(world: World, creature: Creature, stomped: bool) -> None:
    if stomped:
        blows.bounce_off(world, creature)
        blows.remove(world, creature, "squashed")
    else:
        blows.hurt(world)
