"""The first boss. He stalks the hero, crouches, and leaps; each stomp makes him faster."""

from chalicelib.games.platformer.rules import bodies
from chalicelib.games.platformer.rules.creatures import boss
from chalicelib.games.platformer.rules.state import Creature, World, tell

STOMPS_NEEDED = 3
STALKS_FOR = 130
CROUCHES_FOR = 30
STALK_SPEED = 130
FASTER_EACH_STOMP = 50
TURNS_EVERY = 30
LEAP_SPEED = 1150
GRAVITY = 44

wake = boss.wake


def act(world: World, creature: Creature) -> None:
    creature.timer += 1
    if creature.mode == "dazed":
        boss.recover(world, creature)
        return
    speed = boss.towards_hero(world, creature) * (STALK_SPEED + FASTER_EACH_STOMP * creature.hits)
    if creature.mode == "" and creature.timer >= STALKS_FOR:
        creature.mode, creature.timer, creature.vx = "ready", 0, 0
    elif creature.mode == "" and creature.timer % TURNS_EVERY == 1:
        creature.vx = speed
    elif creature.mode == "ready" and creature.timer >= CROUCHES_FOR:
        creature.mode, creature.vx, creature.vy = "attacking", 2 * speed, -LEAP_SPEED
    if boss.at_arena_edge(creature):
        creature.vx = -creature.vx
    if bodies.march(world, creature, GRAVITY) and creature.mode == "attacking":
        creature.mode, creature.timer = "", 0
        tell(world, "quake", creature.x, creature.y)


def meet(world: World, creature: Creature, stomped: bool) -> None:
    boss.meet(world, creature, stomped, STOMPS_NEEDED)
