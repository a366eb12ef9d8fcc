"""Stomped, it hides in its shell, which can be kicked at bricks and at others of its kind."""

from chalicelib.games.platformer.rules import blocks, blows, bodies
from chalicelib.games.platformer.rules.creatures import walker
from chalicelib.games.platformer.rules.state import Creature, World, tell
from chalicelib.games.platformer.rules.tiles import tile_at
from chalicelib.games.platformer.rules.tuning import GRAVITY, STOMP_POINTS, TILE_SHIFT

SLIDE_SPEED = 860
HIDES_FOR = 420
MOST_SLIDING = 3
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
    vx, middle = creature.vx, creature.y - creature.height // 2
    bodies.march(world, creature, GRAVITY)
    x, y, half, height = creature.x, creature.y, creature.half, creature.height
    if creature.vx != vx:  # It has turned, and lies against what it struck.
        struck = (x + half if vx > 0 else x - half - 1) >> TILE_SHIFT
        blocks.hit(world, struck, middle >> TILE_SHIFT, True)
    west, east, above, below = x - 2 * half, x + 2 * half, y - height, y + height
    for other in world.awake if world.most_awake else world.creatures:
        if west < other.x < east and above < other.y < below and other is not creature:
            _topple(world, creature, other)


def _topple(world: World, creature: Creature, other: Creature) -> None:
    if other.kind == creature.kind and other.mode != "gone":
        blows.remove(world, other, "toppled", 4 * STOMP_POINTS)


def _make_way(world: World) -> None:
    """Stop the shell that has slid longest, where a tick's cost is bounded and there are enough."""
    sliding = [each for each in world.creatures if each.mode == "sliding"]
    if world.most_awake and len(sliding) >= MOST_SLIDING:
        oldest = max(sliding, key=lambda each: each.timer)
        oldest.mode, oldest.timer, oldest.vx = "hiding", 0, 0


def meet(world: World, creature: Creature, stomped: bool) -> None:
    if creature.mode and creature.timer < HARMLESS_AFTER_TOUCH:
        return
    if creature.mode == "hiding":
        _make_way(world)
        creature.mode, creature.timer = "sliding", 0
        creature.vx = SLIDE_SPEED if world.hero.x <= creature.x else -SLIDE_SPEED
        tell(world, "kick", creature.x, creature.y)
    elif stomped:
        creature.mode, creature.timer, creature.vx = "hiding", 0, 0
    else:
        blows.hurt(world)
    if stomped:
        blows.bounce_off(world, creature)
