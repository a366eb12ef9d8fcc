"""Moving against the grid, one axis at a time, so that no seam can snag.

Nothing moves as far as a tile in one tick, so nothing can pass through one.
"""

from chalicelib.games.platformer.rules.state import Body, World
from chalicelib.games.platformer.rules.tiles import FLOOR, SOLID, tile_at
from chalicelib.games.platformer.rules.tuning import FALL_SPEED, TILE, TILE_SHIFT


def blocked(world: World, column: int, feet: int, height: int) -> bool:
    row, last = (feet - height) >> TILE_SHIFT, (feet - 1) >> TILE_SHIFT
    while row <= last:
        if tile_at(world, column, row) in SOLID:
            return True
        row += 1
    return False


def fits(world: World, body: Body, feet: int, height: int) -> bool:
    left, right = (body.x - body.half) >> TILE_SHIFT, (body.x + body.half - 1) >> TILE_SHIFT
    return not blocked(world, left, feet, height) and not blocked(world, right, feet, height)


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
            if tile in FLOOR:
                body.y, body.vy = row * TILE, 0
                return tile
    body.y += body.vy
    return ""


def fall(world: World, body: Body, gravity: int) -> bool:
    """Apply a tick of gravity to a creature, and return whether it is on the ground."""
    body.vy = min(body.vy + gravity, FALL_SPEED)
    if body.vy >= 0:
        return move_down(world, body) != ""
    if fits(world, body, body.y + body.vy, body.height):
        body.y += body.vy
    else:
        body.vy = 0
    return False


def march(world: World, body: Body, gravity: int) -> bool:
    """Go on, turning at walls. Whether it is on the ground."""
    if move_across(world, body, body.vx):
        body.vx = -body.vx
    return fall(world, body, gravity)


def touching(one: Body, other: Body) -> bool:
    return (
        abs(one.x - other.x) < one.half + other.half
        and one.y > other.y - other.height
        and other.y > one.y - one.height
    )
