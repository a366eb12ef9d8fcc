"""Keeping a short list of what is near the hero, so that a tick costs no more in a long stage."""

from chalicelib.games.platformer.rules.state import Nearby, World
from chalicelib.games.platformer.rules.tuning import AWAKE_WITHIN, TILE

STRAY = 3 * TILE
CREATURES_WITHIN = AWAKE_WITHIN + STRAY
LIFTS_WITHIN = 5 * TILE + STRAY


def look_around(world: World) -> Nearby:
    """Return the list, made anew if need be. No other can come near, since only the awake move."""
    known, x, among = world.nearby, world.hero.x, world.creatures
    if known.among is among and known.count == len(among) and -STRAY < x - known.x < STRAY:
        return known
    creatures = [each for each in among if abs(each.x - x) < CREATURES_WITHIN]
    lifts = [(at, each) for at, each in enumerate(world.lifts) if abs(each.x - x) < LIFTS_WITHIN]
    world.nearby = Nearby(x, among, len(among), creatures, lifts)
    return world.nearby
