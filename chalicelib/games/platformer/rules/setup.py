"""Building the world at its first tick from a stage's rows and a seed."""

from collections.abc import Sequence

from chalicelib.dice import Dice
from chalicelib.games.platformer.rules import lifts, tuning
from chalicelib.games.platformer.rules.creatures import KINDS
from chalicelib.games.platformer.rules.state import Creature, Hero, Lift, World
from chalicelib.games.platformer.rules.tiles import AIR, set_tile
from chalicelib.games.platformer.rules.tuning import TILE
from chalicelib.games.platformer.rules.versions import VERSIONS, Rules

START, CHECKPOINT, FLAG, LIFT_ACROSS, LIFT_UPRIGHT = "@CF=|"
CREATURES = {"w": "walker", "s": "shelled", "p": "plant", "f": "flier", "K": "king", "Q": "boiler"}


def new_hero(x: int, y: int) -> Hero:
    return Hero(x, y, tuning.HERO_HALF, tuning.SMALL_HEIGHT)


def new_world(
    rows: Sequence[str], seconds: int, seed: int, endless: bool, rules: Rules = VERSIONS[1]
) -> World:
    dice, time = Dice(seed), seconds * tuning.SECOND
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    world = World(
        rules=rules, columns=columns, hero=new_hero(0, 0), full_time=time, time_left=time,
        lives=tuning.LIVES, endless=endless, creatures=[], lifts=[], cracks=[], events=[],
        checkpoints=[], respawn_x=0, respawn_y=0, flag_x=0, flag_y=0,
    )  # fmt: skip
    for column, tiles in enumerate(list(columns)):
        for row, mark in enumerate(tiles):
            if _place(world, mark, column * TILE + TILE // 2, (row + 1) * TILE, dice):
                set_tile(world, column, row, AIR)
    return world


def _place(world: World, mark: str, x: int, y: int, dice: Dice) -> bool:
    if kind := CREATURES.get(mark):
        x += TILE // 2 if kind == "plant" else 0  # the middle of its pipe
        creature = Creature(x, y, 0, 0, kind=kind, home_x=x, home_y=y, quirk=dice.below(256))
        KINDS[kind].wake(creature)
        world.creatures.append(creature)
    elif mark in (LIFT_ACROSS, LIFT_UPRIGHT):
        world.lifts.append(Lift(x, y - TILE, mark == LIFT_UPRIGHT, dice.below(lifts.PERIOD)))
    elif mark == START:
        world.hero, world.respawn_x, world.respawn_y = new_hero(x, y), x, y
    elif mark == CHECKPOINT:
        world.checkpoints.append((x, y))
    elif mark == FLAG:
        world.flag_x, world.flag_y = x, y
    else:
        return False
    return True
