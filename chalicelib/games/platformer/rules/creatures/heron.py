"""The third boss. It hovers over the hero, shudders, and dives, and its beak sticks fast."""

from chalicelib.games.platformer.rules import bodies
from chalicelib.games.platformer.rules.creatures import boss, ember
from chalicelib.games.platformer.rules.state import Creature, World, tell
from chalicelib.games.platformer.rules.tuning import TILE

STOMPS_NEEDED = 4
HOVERS_AT = 5 * TILE
HOVERS_FOR = 170
SOONER_EACH_STOMP = 20
SHUDDERS_FOR = 36
STUCK_FOR = 90
REELS_FOR = 30
FOLLOW_SPEED = 240
FASTER_EACH_STOMP = 50
RISE_SPEED = 400
DIVE_SPEED = 1100
SPARK_SPEED = 300
SPARK_RISE = 700

wake = boss.wake


def act(world: World, creature: Creature) -> None:
    creature.timer += 1
    if creature.mode == "attacking":
        _dive(world, creature)
    elif creature.mode == "ready":
        if creature.timer >= SHUDDERS_FOR:
            creature.mode, creature.vy = "attacking", DIVE_SPEED
            tell(world, "dive", creature.x, creature.y)
    elif creature.mode == "stuck":
        if creature.timer >= STUCK_FOR:
            creature.mode, creature.timer = "", 0
    elif creature.mode == "dazed":
        if creature.timer > REELS_FOR:
            _rise(world, creature)
        if creature.timer >= boss.DAZED_FOR:
            creature.mode, creature.timer = "", 0
    elif creature.timer >= HOVERS_FOR - SOONER_EACH_STOMP * creature.hits:
        creature.mode, creature.timer, creature.vx = "ready", 0, 0
    elif not _rise(world, creature):
        _follow(world, creature)


def _rise(world: World, creature: Creature) -> bool:
    """Climb towards the height at which it hovers, and return whether it could."""
    feet = max(creature.y - RISE_SPEED, creature.home_y - HOVERS_AT)
    if feet >= creature.y or not bodies.fits(world, creature, feet, creature.height):
        return False
    creature.y = feet
    return True


def _follow(world: World, creature: Creature) -> None:
    speed = FOLLOW_SPEED + FASTER_EACH_STOMP * creature.hits
    creature.vx = max(-speed, min(speed, world.hero.x - creature.x))
    if not boss.at_arena_edge(creature):
        bodies.move_across(world, creature, creature.vx)


def _dive(world: World, creature: Creature) -> None:
    # It never dives below its post, so a pit cannot take it and leave the gate shut.
    if not bodies.move_down(world, creature) and creature.y < creature.home_y:
        return
    creature.y = min(creature.y, creature.home_y)
    creature.mode, creature.timer, creature.vy = "stuck", 0, 0
    tell(world, "quake", creature.x, creature.y)
    for vx in (-SPARK_SPEED, SPARK_SPEED) if creature.hits else ():
        ember.throw_from(world, creature.x, creature.y, vx=vx, vy=-SPARK_RISE)


def meet(world: World, creature: Creature, stomped: bool) -> None:
    boss.meet(world, creature, stomped, STOMPS_NEEDED)
