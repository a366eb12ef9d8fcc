"""Being hurt, dying and stomping."""

from chalicelib.games.platformer.rules import tuning
from chalicelib.games.platformer.rules.hero import launch
from chalicelib.games.platformer.rules.state import Creature, World, tell


def hurt(world: World) -> None:
    hero = world.hero
    if hero.flashing or hero.dying:
        return
    if hero.winged:
        hero.winged, hero.flashing = False, tuning.FLASH_TICKS
        tell(world, "wings lost", hero.x, hero.y)
    elif hero.big:
        hero.big, hero.height, hero.flashing = False, tuning.SMALL_HEIGHT, tuning.FLASH_TICKS
        tell(world, "shrink", hero.x, hero.y)
    else:
        die(world)


def die(world: World) -> None:
    world.hero.dying = tuning.DYING_TICKS
    world.lives -= 0 if world.endless else 1
    tell(world, "die", world.hero.x, world.hero.y)


def bounce_off(world: World, creature: Creature) -> None:
    """Bounce the hero off a creature. Points double in a row, and each creature pays only once."""
    hero, points = world.hero, 0
    launch(hero, tuning.BOUNCE_SPEED)
    if creature.hits == 0:
        points = tuning.STOMP_POINTS << min(hero.chain, tuning.LONGEST_CHAIN)
        hero.chain += 1
    creature.hits += 1
    tell(world, "stomp", creature.x, creature.y - creature.height, points)


def remove(world: World, creature: Creature, how: str, points: int = 0) -> None:
    creature.mode = "gone"
    tell(world, f"{creature.kind} {how}", creature.x, creature.y, points)
