"""The second boss. It throws coals, shudders, and charges; each stomp adds a coal."""

from chalicelib.games.platformer.rules import bodies
from chalicelib.games.platformer.rules.creatures import boss, ember
from chalicelib.games.platformer.rules.state import Creature, World, tell
from chalicelib.games.platformer.rules.tuning import GRAVITY

STOMPS_NEEDED = 4
STOKES_FOR = 170
THROWS_EVERY = 34
SHUDDERS_FOR = 40
CHARGE_SPEED = 460
THROW_SPEED = 900
COAL_SPEED = 160
COAL_FASTER_EACH_TICK = 2
FASTER_EACH_STOMP = 50

wake = boss.wake


def act(world: World, creature: Creature) -> None:
    creature.timer += 1
    if creature.mode == "dazed":
        boss.recover(world, creature)
        return
    way = boss.towards_hero(world, creature)
    if creature.mode == "attacking":
        if bodies.move_across(world, creature, creature.vx) or boss.at_arena_edge(creature):
            creature.mode, creature.timer, creature.vx = "", 0, 0
            tell(world, "quake", creature.x, creature.y)
    elif creature.mode == "ready":
        if creature.timer >= SHUDDERS_FOR:
            creature.mode, creature.vx = (
                "attacking",
                way * (CHARGE_SPEED + FASTER_EACH_STOMP * creature.hits),
            )
    elif creature.timer >= STOKES_FOR:
        creature.mode, creature.timer = "ready", 0
    elif creature.timer % THROWS_EVERY == 0 and creature.timer // THROWS_EVERY <= creature.hits + 1:
        vx, top = (
            way * (COAL_SPEED + COAL_FASTER_EACH_TICK * creature.timer),
            creature.y - creature.height,
        )
        ember.throw_from(world, creature.x, top, vx=vx, vy=-THROW_SPEED)
        tell(world, "throw", creature.x, top)
    bodies.fall(world, creature, GRAVITY)


def meet(world: World, creature: Creature, stomped: bool) -> None:
    boss.meet(world, creature, stomped, STOMPS_NEEDED)
