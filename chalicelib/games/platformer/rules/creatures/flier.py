"""It patrols the air near its post, sinking and flapping."""

from chalicelib.games.platformer.rules import bodies
from chalicelib.games.platformer.rules.creatures import walker
from chalicelib.games.platformer.rules.state import Creature, World
from chalicelib.games.platformer.rules.tuning import TILE

PATROL = 3 * TILE
SINKING = 9
FLAP_SPEED = 300

meet = walker.meet


def wake(creature: Creature) -> None:
    walker.wake(creature)
    creature.vy = creature.quirk - FLAP_SPEED


def act(world: World, creature: Creature) -> None:
    if bodies.march(world, creature, SINKING) or creature.y > creature.home_y:
        creature.vy = -FLAP_SPEED
    if (creature.x - creature.home_x) * (1 if creature.vx > 0 else -1) > PATROL:
        creature.vx = -creature.vx
