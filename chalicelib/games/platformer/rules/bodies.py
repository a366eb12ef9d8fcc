"""Moving against the grid, one axis at a time, so that no seam can snag.

Nothing moves as far as a tile in one tick, so nothing can pass through one.
"""

from chalicelib.games.platformer.rules.state import Body, World
from chalicelib.games.platformer.rules.tiles import STONE, tile_at
from chalicelib.games.platformer.rules.tuning import FALL_SPEED, ROWS, TILE, TILE_SHIFT


def tiles_along(world: World, column: int, feet: int, height: int) -> str:
    """Return the tiles of a column that a body of this height would overlap."""
    if not 0 <= column < len(world.columns):
        return STONE
    top, end = (feet - height) >> TILE_SHIFT, ((feet - 1) >> TILE_SHIFT) + 1
    return world.columns[column][top if top > 0 else 0 : end if end > 0 else 1]


def blocked(world: World, column: int, feet: int, height: int) -> bool:
    return not world.solid.isdisjoint(tiles_along(world, column, feet, height))


def overlaps(world: World, body: Body, tile: str) -> bool:
    left, right = (body.x - body.half) >> TILE_SHIFT, (body.x + body.half - 1) >> TILE_SHIFT
    for column in range(left, right + 1):
        if tile in tiles_along(world, column, body.y, body.height):
            return True
    return False


def fits(world: World, body: Body, feet: int, height: int) -> bool:
    left, right = (body.x - body.half) >> TILE_SHIFT, (body.x + body.half - 1) >> TILE_SHIFT
    tiles = tiles_along(world, left, feet, height)
    if right != left:
        tiles += tiles_along(world, right, feet, height)
    return world.solid.isdisjoint(tiles)


def column_ahead(body: Body, dx: int) -> int:
    return (body.x + dx + (body.half - 1 if dx > 0 else -body.half)) >> TILE_SHIFT


def move_across(world: World, body: Body, dx: int) -> bool:
    """Move the body sideways, and return whether it met a wall."""
    column = column_ahead(body, dx)
    if dx and blocked(world, column, body.y, body.height):
        body.x = column * TILE - body.half if dx > 0 else (column + 1) * TILE + body.half
        return True
    body.x += dx
    return False


def move_down(world: World, body: Body) -> str:
    """Move the body down, and return the tile that it landed on, if any."""
    row = (body.y + body.vy) >> TILE_SHIFT
    if body.y <= row * TILE:
        for x in (body.x, body.x - body.half, body.x + body.half - 1):
            tile = tile_at(world, x >> TILE_SHIFT, row)
            if tile in world.floor:
                body.y, body.vy = row * TILE, 0
                return tile
    body.y += body.vy
    return ""


def fall(world: World, body: Body, gravity: int) -> bool:
    """Apply a tick of gravity to a creature, and return whether it is on the ground."""
    speed = body.vy + gravity
    body.vy = speed if speed < FALL_SPEED else FALL_SPEED
    if body.vy >= 0:
        return move_down(world, body) != ""
    if fits(world, body, body.y + body.vy, body.height):
        body.y += body.vy
    else:
        body.vy = 0
    return False


def march(world: World, body: Body, gravity: int) -> bool:
    """Go on, turning at walls, and return whether it is on the ground."""
    # Most of a replay's time is spent here, so it does the work of `move_across` and `fall`
    # without calling them, unless the body is at an edge of the stage. The twin calls them.
    columns, y, vx, vy, half = world.columns, body.y, body.vx, body.vy + gravity, body.half
    x, top = body.x + vx, (y - body.height) >> TILE_SHIFT
    ahead = (x + half - 1 if vx > 0 else x - half) >> TILE_SHIFT
    if top <= 0 or not 1 < ahead < len(columns) - 2:
        if move_across(world, body, vx):
            body.vx = -vx
        return fall(world, body, gravity)
    if vx and not world.solid.isdisjoint(columns[ahead][top : ((y - 1) >> TILE_SHIFT) + 1]):
        x, body.vx = ahead * TILE - half if vx > 0 else (ahead + 1) * TILE + half, -vx
    body.x = x
    if vy < 0:
        top, end = (y + vy - body.height) >> TILE_SHIFT, ((y + vy - 1) >> TILE_SHIFT) + 1
        left, right = columns[(x - half) >> TILE_SHIFT], columns[(x + half - 1) >> TILE_SHIFT]
        if world.solid.isdisjoint(left[top:end] + right[top:end]):
            body.y, body.vy = y + vy, vy
        else:
            body.vy = 0
        return False
    vy = vy if vy < FALL_SPEED else FALL_SPEED
    row = (y + vy) >> TILE_SHIFT
    if y <= row * TILE and row < ROWS:
        for probe in (x, x - half, x + half - 1):
            if columns[probe >> TILE_SHIFT][row] in world.floor:
                body.y, body.vy = row * TILE, 0
                return True
    body.y, body.vy = y + vy, vy
    return False


def touching(one: Body, other: Body) -> bool:
    return (
        abs(one.x - other.x) < one.half + other.half
        and one.y > other.y - other.height
        and other.y > one.y - one.height
    )
