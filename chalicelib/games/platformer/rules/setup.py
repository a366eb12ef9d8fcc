"""Building the world at its first tick from a stage's rows and a seed."""

from collections.abc import Sequence

from chalicelib.dice import Dice
from chalicelib.games.platformer.rules import lifts, tuning
from chalicelib.games.platformer.rules.creatures import KINDS
from chalicelib.games.platformer.rules.state import Creature, Hero, Lift, Nearby, Pipe, World
from chalicelib.games.platformer.rules.tiles import (
    AIR,
    FLOOR,
    KEY_OF,
    MUSHROOM_BLOCK,
    ROOM_WALL,
    SOLID,
    set_tile,
)
from chalicelib.games.platformer.rules.tuning import TILE
from chalicelib.games.platformer.rules.versions import VERSIONS, Rules

START, CHECKPOINT, FLAG, LIFT_ACROSS, LIFT_UPRIGHT = "@CF=|"
CREATURES = {
    "w": "walker",
    "s": "shelled",
    "p": "plant",
    "f": "flier",
    "K": "king",
    "Q": "boiler",
    "Z": "heron",
}
LIVING = "".join(CREATURES) + MUSHROOM_BLOCK
CROWD_COLUMNS = 2 * tuning.AWAKE_WITHIN // TILE
PIPE_NUMBERS = "123456789"
PLACED = frozenset([*"@CF=|", *CREATURES, *PIPE_NUMBERS])
"""The marks that stand for something other than a tile."""


def new_hero(x: int, y: int) -> Hero:
    return Hero(x, y, tuning.HERO_HALF, tuning.SMALL_HEIGHT)


def columns_of(rows: Sequence[str]) -> list[str]:
    """Return a stage's columns. A room's wall fills any column that it is in."""
    columns = map("".join, zip(*rows, strict=True))
    return [ROOM_WALL * len(rows) if ROOM_WALL in tiles else tiles for tiles in columns]


def new_world(
    rows: Sequence[str], seconds: int, seed: int, endless: bool, rules: Rules = VERSIONS[2]
) -> World:
    dice, time = Dice(seed), seconds * tuning.SECOND
    columns = columns_of(rows)
    walls = [at for at, tiles in enumerate(columns) if ROOM_WALL in tiles]
    world = World(
        rules=rules, columns=columns, hero=new_hero(0, 0), full_time=time, time_left=time,
        lives=tuning.LIVES, endless=endless, creatures=[], lifts=[], cracks=[], events=[],
        checkpoints=[], respawn_x=0, respawn_y=0, flag_x=0, flag_y=0,
        pipes=[], solid=SOLID, floor=FLOOR, awake=[], nearby=Nearby(0, [], 0, [], []),
        walls=[*walls, len(columns)],
        most_awake=0 if _is_crowded(columns, rules.most_awake) else rules.most_awake,
        has_doors=any(door in row for door in KEY_OF for row in rows),
    )  # fmt: skip
    for column, tiles in enumerate(list(columns)):
        for row, mark in enumerate(tiles):
            if mark in PLACED:
                _place(world, mark, column * TILE + TILE // 2, (row + 1) * TILE, dice)
                set_tile(world, column, row, AIR)
    return world


def _is_crowded(columns: list[str], most: int) -> bool:
    living = [x for x, tiles in enumerate(columns) for mark in tiles if mark in LIVING]
    pairs = zip(living, living[most:], strict=False)
    return any(later - earlier < CROWD_COLUMNS for earlier, later in pairs)


def _place(world: World, mark: str, x: int, y: int, dice: Dice) -> None:
    if kind := CREATURES.get(mark):
        x += TILE // 2 if kind == "plant" else 0  # the middle of its pipe
        creature = Creature(x, y, 0, 0, kind=kind, home_x=x, home_y=y, quirk=dice.below(256))
        KINDS[kind].wake(creature)
        world.creatures.append(creature)
    elif mark in (LIFT_ACROSS, LIFT_UPRIGHT):
        world.lifts.append(Lift(x, y - TILE, mark == LIFT_UPRIGHT, dice.below(lifts.PERIOD)))
    elif mark in PIPE_NUMBERS:
        world.pipes.append(Pipe(x + TILE // 2, y, mark))
    elif mark == START:
        world.hero, world.respawn_x, world.respawn_y = new_hero(x, y), x, y
    elif mark == CHECKPOINT:
        world.checkpoints.append((x, y))
    elif mark == FLAG:
        world.flag_x, world.flag_y = x, y
