"""The stage's grid. Tiles are the characters of a stage file."""

from typing import TYPE_CHECKING

from chalicelib.games.platformer.rules.tuning import ROWS

if TYPE_CHECKING:  # a cold start needs the tiles' names, and the world is slow to import
    from chalicelib.games.platformer.rules.state import World

AIR = "."
STONE = "X"
BRICK = "B"
COIN_BLOCK = "?"
MUSHROOM_BLOCK = "M"
HIDDEN_BLOCK = "h"
SPENT = "u"
LEDGE = "-"
COIN = "o"
GEM = "*"
SPRING = "S"
ICE = "I"
BELT_RIGHT = ">"
BELT_LEFT = "<"
CRUMBLING = "c"
UPDRAFT = "^"
GATE = "!"
WINGS = "W"
SWITCH = "T"
RED_BLOCK = "A"
BLUE_BLOCK = "a"
ROOM_WALL = "/"
KEY_OF = {"D": "k", "G": "j"}
"""The key that opens each kind of door."""

# As a stage begins. A switch changes them, so the rules ask `world.solid` and `world.floor`.
SOLID = frozenset("#XB?Mu[]SI><c!/TDGA")
FLOOR = SOLID | {LEDGE}


def tile_at(world: "World", column: int, row: int) -> str:
    """Return a tile. The top row goes on upwards, the ends are walls, and nothing is below."""
    if not 0 <= column < len(world.columns):
        return STONE
    return world.columns[column][row if row > 0 else 0] if row < ROWS else AIR


def set_tile(world: "World", column: int, row: int, tile: str) -> None:
    tiles, row = world.columns[column], max(row, 0)
    world.columns[column] = tiles[:row] + tile + tiles[row + 1 :]
