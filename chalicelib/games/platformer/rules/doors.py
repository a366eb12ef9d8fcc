"""Doors. A key is never spent, so that none can be wasted on the wrong door."""

from chalicelib.games.platformer.rules.bodies import tiles_along
from chalicelib.games.platformer.rules.state import World, tell
from chalicelib.games.platformer.rules.tiles import AIR, KEY_OF, set_tile, tile_at
from chalicelib.games.platformer.rules.tuning import SECOND, TILE, TILE_SHIFT

DOORS = frozenset(KEY_OF)
OPENED_BY = {"": "", "k": "D", "j": "G", "kj": "DG", "jk": "DG"}


def knock(world: World) -> None:
    """Open, or rattle, each door that the hero touches on any side."""
    hero = world.hero
    heeded = DOORS if world.tick >= world.rattles_at else frozenset(OPENED_BY[world.keys])
    last = (hero.x + hero.half) >> TILE_SHIFT
    for column in range((hero.x - hero.half - 1) >> TILE_SHIFT, last + 1):
        if heeded.isdisjoint(tiles_along(world, column, hero.y + 1, hero.height + 2)):
            continue
        for row in range((hero.y - hero.height - 1) >> TILE_SHIFT, (hero.y >> TILE_SHIFT) + 1):
            key = KEY_OF.get(tile_at(world, column, row))
            if key and key in world.keys:
                _open(world, column, max(row, 0))
            elif key and world.tick >= world.rattles_at:
                world.rattles_at = world.tick + SECOND
                tell(world, "locked", column * TILE + TILE // 2, row * TILE)


def _open(world: World, column: int, row: int) -> None:
    door = tile_at(world, column, row)
    while row > 0 and tile_at(world, column, row - 1) == door:
        row -= 1
    while tile_at(world, column, row) == door:
        set_tile(world, column, row, AIR)
        tell(world, "door", column * TILE + TILE // 2, row * TILE)
        row += 1
