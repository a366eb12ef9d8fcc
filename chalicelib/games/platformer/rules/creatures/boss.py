"""What the bosses share: an arena, a daze after each stomp, and a gate that opens at the end."""

from chalicelib.games.platformer.rules import blows, bodies, tiles
from chalicelib.games.platformer.rules.state import Creature, World
from chalicelib.games.platformer.rules.tuning import BOSS_POINTS, GRAVITY, PIXEL, TILE

ARENA = 7 * TILE
DAZED_FOR = 80


def wake(creature: Creature) -> None:
    creature.half, creature.height, creature.timer = 12 * PIXEL, 26 * PIXEL, creature.quirk // 4


def towards_hero(world: World, creature: Creature) -> int:
    return 1 if world.hero.x > creature.x else -1


def at_arena_edge(creature: Creature) -> bool:
    return (creature.x - creature.home_x) * (1 if creature.vx > 0 else -1) > ARENA


def recover(world: World, creature: Creature) -> None:
    bodies.fall(world, creature, GRAVITY)
    if creature.timer >= DAZED_FOR:
        creature.mode, creature.timer = "", 0


def meet(world: World, creature: Creature, stomped: bool, stomps_needed: int) -> None:
    if creature.mode == "dazed":
        return
    if not stomped:
        blows.hurt(world)
        return
    blows.bounce_off(world, creature)
    creature.mode, creature.timer, creature.vx = "dazed", 0, 0
    if creature.hits == stomps_needed:
        blows.remove(world, creature, "toppled", BOSS_POINTS)
        world.columns = [column.replace(tiles.GATE, tiles.AIR) for column in world.columns]
