"""Tiles that change: blocks that are hit, treasure that is taken, and floors that crumble."""

from chalicelib.games.platformer.rules import switches, tiles, tuning
from chalicelib.games.platformer.rules.bodies import tiles_along, touching
from chalicelib.games.platformer.rules.state import Body, Crack, Creature, World, tell
from chalicelib.games.platformer.rules.tiles import set_tile, tile_at
from chalicelib.games.platformer.rules.tuning import TILE, TILE_SHIFT

CRUMBLES_AFTER = 32
RETURNS_AFTER = 200
TREASURE = frozenset([tiles.COIN, tiles.GEM, *tiles.KEY_OF.values()])
TREASURE_AND_WINGS = TREASURE | {tiles.WINGS}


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
    elif tile == tiles.SWITCH:
        switches.press(world)
        tell(world, "bump", x, y)
    else:
        tell(world, "bump" if tile == tiles.BRICK else "thud", x, y)


def gather(world: World) -> None:
    hero = world.hero
    wanted = TREASURE if hero.winged else TREASURE_AND_WINGS
    last = (hero.x + hero.half - 1) >> TILE_SHIFT
    for column in range((hero.x - hero.half) >> TILE_SHIFT, last + 1):
        if wanted.isdisjoint(tiles_along(world, column, hero.y, hero.height)):
            continue
        for row in range((hero.y - hero.height) >> TILE_SHIFT, ((hero.y - 1) >> TILE_SHIFT) + 1):
            tile = tile_at(world, column, row)
            if tile in wanted:
                _take(world, column, row, tile)


def _take(world: World, column: int, row: int, tile: str) -> None:
    x, y = column * TILE + TILE // 2, row * TILE + TILE // 2
    if tile == tiles.WINGS:  # They stay, since the way on may need them again.
        if not world.hero.winged:
            world.hero.winged = True
            tell(world, "wings", x, y)
        return
    set_tile(world, column, row, tiles.AIR)
    if tile == tiles.COIN:
        world.coins += 1
        tell(world, "coin", x, y, world.rules.coin_points)
    elif tile == tiles.GEM:
        world.gems += 1
        tell(world, "gem", x, y, tuning.GEM_POINTS)
    else:
        world.keys += "" if tile in world.keys else tile
        tell(world, "key", x, y)


def tread(world: World) -> None:
    """Crack what the hero stands on."""
    hero = world.hero
    row = hero.y >> TILE_SHIFT
    for x in (hero.x - hero.half, hero.x + hero.half - 1):
        column = x >> TILE_SHIFT
        if tile_at(world, column, row) != tiles.CRUMBLING:
            continue
        for crack in reversed(world.cracks):  # It is likeliest to be one of the newest.
            if crack.column == column and crack.row == row:
                break
        else:
            world.cracks.append(Crack(column, row, 0))


def crumble(world: World) -> None:
    for crack in list(world.cracks):
        crack.age = age = crack.age + 1
        if age == CRUMBLES_AFTER:
            set_tile(world, crack.column, crack.row, tiles.AIR)
            tell(world, "crumble", crack.column * TILE + TILE // 2, crack.row * TILE)
        elif age >= RETURNS_AFTER and not touching(_space(crack), world.hero):
            set_tile(world, crack.column, crack.row, tiles.CRUMBLING)
            world.cracks.remove(crack)


def _space(crack: Crack) -> Body:
    return Body(crack.column * TILE + TILE // 2, (crack.row + 1) * TILE, TILE // 2, TILE)
