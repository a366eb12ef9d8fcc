"""A coal that the boiler throws. It burns out where it lands."""

from chalicelib.games.platformer.rules import blows, bodies
from chalicelib.games.platformer.rules.creatures import mushroom, plant
from chalicelib.games.platformer.rules.state import Creature, World

GRAVITY = 30

wake = mushroom.wake
meet = plant.meet


def act(world: World, creature: Creature) -> None:
    if bodies.march(world, creature, GRAVITY):
        blows.remove(world, creature, "out")
