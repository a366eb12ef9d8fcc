"""A coal that the boiler throws, or a spark from the heron's dive. It burns out where it lands."""

from chalicelib.games.platformer.rules import blows, bodies
from chalicelib.games.platformer.rules.creatures import mushroom, plant
from chalicelib.games.platformer.rules.state import Creature, World
from chalicelib.games.platformer.rules.tuning import PIXEL

GRAVITY = 30

wake = mushroom.wake
meet = plant.meet


def throw_from(world: World, x: int, y: int, *, vx: int, vy: int) -> None:
    world.creatures.append(
        Creature(x, y, half=3 * PIXEL, height=6 * PIXEL, vx=vx, vy=vy, kind="ember")
    )


def act(world: World, creature: Creature) -> None:
    if bodies.march(world, creature, GRAVITY):
        blows.remove(world, creature, "out")
