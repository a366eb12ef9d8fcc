"""It rises from its pipe to bite, cannot be stomped, and stays in while the hero is on the pipe."""

from chalicelib.games.platformer.rules import blows
from chalicelib.games.platformer.rules.state import Creature, World
from chalicelib.games.platformer.rules.tuning import PIXEL, TILE

CYCLE = 256
RISES_AT = 110
GROWTH = 3 * PIXEL // 4
TALLEST = 22 * PIXEL
HEIGHTS = [
    max(0, min(min(timer - RISES_AT, CYCLE - 1 - timer) * GROWTH, TALLEST))
    for timer in range(CYCLE)
]


def wake(creature: Creature) -> None:
    creature.half, creature.height, creature.timer = 5 * PIXEL, 0, creature.quirk


def act(world: World, creature: Creature) -> None:
    if creature.timer == RISES_AT and _on_pipe(world, creature):
        return
    creature.timer = timer = (creature.timer + 1) % CYCLE
    creature.height = HEIGHTS[timer]


def _on_pipe(world: World, creature: Creature) -> bool:
    hero = world.hero
    return abs(hero.x - creature.x) < TILE + hero.half and hero.y <= creature.y


def meet(world: World, creature: Creature, stomped: bool) -> None:
    blows.hurt(world)
