"""Going down a pipe, and up the other that has its number."""

from chalicelib.games.platformer.rules import bodies, tuning
from chalicelib.games.platformer.rules.state import World, tell

REACH = 11 * tuning.PIXEL
SAFE_FOR = 30


def underfoot(world: World) -> int:
    """Return the index of the pipe that the hero could enter now, or -1."""
    hero = world.hero
    if hero.floor in ("[", "]"):
        for index, pipe in enumerate(world.pipes):
            if pipe.y == hero.y and abs(pipe.x - hero.x) <= REACH:
                return index
    return -1


def enter(world: World, down: bool) -> None:
    hero = world.hero
    if not down:
        hero.pipe = -1
    elif hero.pipe < 0 and (index := underfoot(world)) >= 0:
        hero.pipe, hero.piping, hero.vx = index, 2 * tuning.PIPE_TICKS, 0
        tell(world, "pipe in", hero.x, hero.y)


def travel(world: World) -> None:
    """Play a tick inside a pipe. All else waits but the timer, which stops short of its end."""
    hero = world.hero
    hero.piping -= 1
    world.time_left = max(1, world.time_left - 1)
    if hero.piping != tuning.PIPE_TICKS:
        return
    entered = hero.pipe
    for index, pipe in enumerate(world.pipes):
        if index != entered and pipe.number == world.pipes[entered].number:
            hero.pipe, hero.x, hero.y = index, pipe.x, pipe.y
    if not bodies.fits(world, hero, hero.y, hero.height):
        hero.height = tuning.SMALL_HEIGHT
    hero.flashing, hero.jump_wish = max(hero.flashing, SAFE_FOR), 0
    tell(world, "pipe out", hero.x, hero.y)
