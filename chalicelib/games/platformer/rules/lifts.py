"""Moving platforms. Where one is follows from the tick alone."""

from chalicelib.games.platformer.rules.nearby import look_around
from chalicelib.games.platformer.rules.state import Lift, World
from chalicelib.games.platformer.rules.tuning import PIXEL

HALF = 24 * PIXEL
PERIOD = 256
SPEED = 160
REACH = SPEED * PERIOD // 4


def place(lift: Lift, tick: int) -> tuple[int, int]:
    """Return the middle of the lift's top."""
    shift = abs((tick + lift.phase) % PERIOD - PERIOD // 2) * SPEED - REACH
    return (lift.x, lift.y + shift) if lift.upright else (lift.x + shift, lift.y)


def catch_hero(world: World, feet_before: int) -> bool:
    """Land the hero on a lift if he comes from above, and return whether he did."""
    hero = world.hero
    west, east = hero.x - REACH - HALF - hero.half, hero.x + REACH + HALF + hero.half
    above, below = feet_before - SPEED - REACH, hero.y + REACH
    for index, lift in look_around(world).lifts:
        if west < lift.x < east and above <= lift.y <= below:
            x, y = place(lift, world.tick)
            if abs(x - hero.x) < HALF + hero.half and feet_before - SPEED <= y <= hero.y:
                hero.y, hero.vy, hero.riding = y, 0, index
                return True
    return False
