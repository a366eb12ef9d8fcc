"""Switches, which swap the red blocks for the blue. Only what counts as solid changes."""

from chalicelib.games.platformer.rules import bodies, crowds, tiles
from chalicelib.games.platformer.rules.state import World, tell

RESTS_FOR = 20
FLIPPED_SOLID = tiles.SOLID - {tiles.RED_BLOCK} | {tiles.BLUE_BLOCK}
FLIPPED_FLOOR = FLIPPED_SOLID | {tiles.LEDGE}


def press(world: World) -> None:
    if world.tick >= world.switches_at:
        world.flip_due, world.switches_at = True, world.tick + RESTS_FOR


def flip_if_clear(world: World) -> None:
    """Flip the blocks, unless one would close on the hero."""
    closing = tiles.RED_BLOCK if world.flipped else tiles.BLUE_BLOCK
    if bodies.overlaps(world, world.hero, closing):
        return
    set_flipped(world, not world.flipped)
    tell(world, "switch", world.hero.x, world.hero.y)
    for creature in world.awake:
        if crowds.can_vanish(creature) and bodies.overlaps(world, creature, closing):
            crowds.vanish(world, creature)


def set_flipped(world: World, flipped: bool) -> None:
    world.flipped, world.flip_due = flipped, False
    world.solid = FLIPPED_SOLID if flipped else tiles.SOLID
    world.floor = FLIPPED_FLOOR if flipped else tiles.FLOOR
