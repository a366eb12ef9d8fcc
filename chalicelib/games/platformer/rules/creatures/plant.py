"""It rises from its pipe to bite, cannot be stomped, and stays in while the hero is on the pipe."""

from chalicelib.games.platformer.rules import blows
from chalicelib.games.platformer.rules.state import Creature, World
from chalicelib.games.platformer.rules.tuning import PIXEL, TILE

CYCLE = 256
RISES_AT = 110
GROWTH = 3 * PIXEL // 4
TALLEST = 22 * PIXEL


def wake(creature: Creature) -> None:
    creature.half, creature.height, creature.timer = 5 * PIXEL, 0, creature.quirk


def act(world: World, creature: Creature) -> None:
    hero = world.hero
    on_pipe = abs(hero.x - creature.x) < TILE + hero.half and hero.y <= creature.y
    if creature.timer != RISES_AT or not on_pipe:
        creature.timer = (creature.timer + 1) % CYCLE
    out_for = min(creature.timer - RISES_AT, CYCLE - 1 - creature.timer)
    creature.height = max(0, min(out_for * GROWTH, TALLEST))


def meet(world: World, creature: Creature, stomped: bool) -> None:
    blows.hurt(world)
