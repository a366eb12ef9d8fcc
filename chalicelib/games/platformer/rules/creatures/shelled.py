"""Stomped, it hides in its shell, which can be kicked at bricks and at others of its kind."""

from chalicelib.games.platformer.rules import blocks, blows, bodies
from chalicelib.games.platformer.rules.creatures import walker
from chalicelib.games.platformer.rules.state import Creature, World, tell
from chalicelib.games.platformer.rules.tiles import tile_at
from chalicelib.games.platformer.rules.tuning import GRAVITY, STOMP_POINTS, TILE_SHIFT

SLIDE_SPEED = 860
HIDES_FOR = 420
HARMLESS_AFTER_TOUCH = 14

wake = walker.wake


def act(world: World, creature: Creature) -> None:
    creature.timer += 1
    if creature.mode == "sliding":
        _slide(world, creature)
    elif creature.mode == "hiding":
        bodies.fall(world, creature, GRAVITY)
        if creature.timer >= HIDES_FOR:
            creature.mode = ""
            wake(creature)
    elif bodies.march(world, creature, GRAVITY):
        ahead = bodies.column_ahead(creature, creature.vx)
        if tile_at(world, ahead, creature.y >> TILE_SHIFT) not in world.floor:
            creature.vx = -creature.vx


def _slide(world: World, creature: Creature) -> None:
    ahead = bodies.column_ahead(creature, creature.vx)
    if bodies.move_across(world, creature, creature.vx):
        blocks.hit(world, ahead, (creature.y - creature.height // 2) >> TILE_SHIFT, True)
        creature.vx = -creature.vx
    bodies.fall(world, creature, GRAVITY)
    west, east = creature.x - 2 * creature.half, creature.x + 2 * creature.half
    for other in world.awake if world.rules.most_awake else world.creatures:
        if west < other.x < east and other is not creature:
            rival = other.kind == creature.kind and other.mode != "gone"
            if rival and bodies.touching(creature, other):
                blows.remove(world, other, "toppled", 4 * STOMP_POINTS)


def meet(world: World, creature: Creature, stomped: bool) -> None:
    if creature.mode and creature.timer < HARMLESS_AFTER_TOUCH:
        return
    if creature.mode == "hiding":
        creature.mode, creature.timer = "sliding", 0
        creature.vx = SLIDE_SPEED if world.hero.x <= creature.x else -SLIDE_SPEED
        tell(world, "kick", creature.x, creature.y)
    elif stomped:
        creature.mode, creature.timer, creature.vx = "hiding", 0, 0
    else:
        blows.hurt(world)
    if stomped:
        blows.bounce_off(world, creature)
