"""It sprouts from its block and slides away. It makes the hero big."""

from chalicelib.games.platformer.rules import blows, bodies
from chalicelib.games.platformer.rules.state import Creature, World
from chalicelib.games.platformer.rules.tuning import GRAVITY, MUSHROOM_POINTS, PIXEL

SPEED = 200


def wake(creature: Creature) -> None:
    creature.mode = "gone"


def act(world: World, creature: Creature) -> None:
    if creature.vx:
        bodies.march(world, creature, GRAVITY)
    elif creature.y > creature.home_y:
        creature.y -= PIXEL // 2
    else:
        creature.vx = SPEED


def meet(world: World, creature: Creature, stomped: bool) -> None:
    world.hero.big = True
    blows.remove(world, creature, "eaten", MUSHROOM_POINTS)
