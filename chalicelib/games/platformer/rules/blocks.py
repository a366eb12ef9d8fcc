"""Tiles that change: blocks that are hit, treasure that is taken, and floors that crumble."""

from chalicelib.games.platformer.rules import tiles, tuning
from chalicelib.games.platformer.rules.bodies import touching
from chalicelib.games.platformer.rules.state import Body, Crack, Creature, World, tell
from chalicelib.games.platformer.rules.tiles import set_tile, tile_at
from chalicelib.games.platformer.rules.tuning import TILE, TILE_SHIFT

CRUMBLES_AFTER = 32
RETURNS_AFTER = 200


def hit(world: World, column: int, row: int, hard: bool) -> None:
    """Strike a block, from below by the hero or from the side by a shell."""
    tile, x, y = tile_at(world, column, row), column * TILE + TILE // 2, row * TILE
    if tile == tiles.BRICK and hard:
        set_tile(world, column, row, tiles.AIR)
        tell(world, "smash", x, y, tuning.BRICK_POINTS)
    elif tile in (tiles.COIN_BLOCK, tiles.HIDDEN_BLOCK):
        set_tile(world, column, row, tiles.SPENT)
        world.coins += 1
        tell(world, "bump", x, y)
        tell(world, "block coin", x, y, world.rules.coin_points)
    elif tile == tiles.MUSHROOM_BLOCK:
        set_tile(world, column, row, tiles.SPENT)
        half, height = 6 * tuning.PIXEL, 14 * tuning.PIXEL
        world.creatures.append(Creature(x, y + height, half, height, kind="mushroom", home_y=y))
        tell(world, "bump", x, y)
        tell(world, "sprout", x, y)
    else:
        tell(world, "bump" if tile == tiles.BRICK else "thud", x, y)


def gather(world: World) -> None:
    hero = world.hero
    rows = range((hero.y - hero.height) >> TILE_SHIFT, ((hero.y - 1) >> TILE_SHIFT) + 1)
    last = (hero.x + hero.half - 1) >> TILE_SHIFT
    for column in range((hero.x - hero.half) >> TILE_SHIFT, last + 1):
        for row in rows:
            tile = tile_at(world, column, row)
            if tile in (tiles.COIN, tiles.GEM):
                _take(world, column, row, tile)


def _take(world: World, column: int, row: int, tile: str) -> None:
    set_tile(world, column, row, tiles.AIR)
    x, y = column * TILE + TILE // 2, row * TILE + TILE // 2
    if tile == tiles.COIN:
        world.coins += 1
        tell(world, "coin", x, y, world.rules.coin_points)
    else:
        world.gems += 1
        tell(world, "gem", x, y, tuning.GEM_POINTS)


def tread(world: World) -> None:
    """Crack what the hero stands on."""
    hero = world.hero
    row = hero.y >> TILE_SHIFT
    for x in (hero.x - hero.half, hero.x + hero.half - 1):
        column = x >> TILE_SHIFT
        known = any(crack.column == column and crack.row == row for crack in world.cracks)
        if tile_at(world, column, row) == tiles.CRUMBLING and not known:
            world.cracks.append(Crack(column, row, 0))


def crumble(world: World) -> None:
    for crack in list(world.cracks):
        crack.age += 1
        space = Body(crack.column * TILE + TILE // 2, (crack.row + 1) * TILE, TILE // 2, TILE)
        if crack.age == CRUMBLES_AFTER:
            set_tile(world, crack.column, crack.row, tiles.AIR)
            tell(world, "crumble", space.x, space.y - TILE)
        elif crack.age >= RETURNS_AFTER and not touching(space, world.hero):
            set_tile(world, crack.column, crack.row, tiles.CRUMBLING)
            world.cracks.remove(crack)
