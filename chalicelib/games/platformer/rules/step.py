"""One tick of a run."""

from chalicelib.games.platformer.rules import (
    blocks,
    blows,
    bodies,
    crowds,
    doors,
    hero,
    pipes,
    switches,
    tuning,
)
from chalicelib.games.platformer.rules.creatures import KINDS
from chalicelib.games.platformer.rules.setup import new_hero
from chalicelib.games.platformer.rules.state import Creature, World, tell

ACTS = {name: kind.act for name, kind in KINDS.items()}
WITHIN_REACH = 17 * tuning.PIXEL
"""The hero's half and the widest creature's. It only saves time, so the twin does without."""


def step(world: World, buttons: int) -> None:
    world.events = []
    world.tick += 1
    if world.hero.dying:
        _mourn(world)
    elif world.hero.piping:
        pipes.travel(world)
    else:
        _play(world, buttons)
    if world.tick >= tuning.LONGEST_RUN and not world.outcome:
        world.outcome = "lost"


def _play(world: World, buttons: int) -> None:
    feet_before = world.hero.y
    world.time_left -= 1
    hero.move(world, buttons)
    blocks.gather(world)
    if world.cracks:
        blocks.crumble(world)
    if world.has_doors:
        doors.knock(world)
    _run_creatures(world, feet_before)
    if world.flip_due:
        switches.flip_if_clear(world)
    if not world.hero.dying:
        _arrive(world, buttons)


def _arrive(world: World, buttons: int) -> None:
    """Act on where the hero now is: in a pit, at the flag, past a checkpoint or on a pipe."""
    pip = world.hero
    if pip.flashing:
        pip.flashing -= 1
    on_course = pip.x < world.walls[0] * tuning.TILE
    if pip.y > tuning.OUT_OF_THE_WORLD or world.time_left == 0:
        blows.die(world)
    elif on_course and pip.x + pip.half >= world.flag_x and pip.y <= world.flag_y:
        _clear(world)
    elif on_course and world.checkpoints and pip.x >= world.checkpoints[0][0]:
        world.respawn_x, world.respawn_y = world.checkpoints.pop(0)
        world.respawn_flipped, world.respawn_winged = world.flipped, pip.winged
        tell(world, "checkpoint", world.respawn_x, world.respawn_y)
    elif world.pipes and world.rules.enterable_pipes:
        pipes.enter(world, buttons & tuning.DOWN != 0)


def _run_creatures(world: World, feet_before: int) -> None:
    pip = world.hero
    falling, lost_one = pip.y > feet_before, False
    west, east = pip.x - WITHIN_REACH, pip.x + WITHIN_REACH
    crowds.rouse(world)
    for creature in world.awake:
        if creature.mode != "gone":
            y_before, height_before = creature.y, creature.height
            ACTS[creature.kind](world, creature)
            if creature.y > tuning.OUT_OF_THE_WORLD:
                crowds.put_away(world, creature)
            elif west < creature.x < east and _touches_hero(world, creature):
                from_above = feet_before <= y_before - height_before + tuning.STOMP_DEPTH
                KINDS[creature.kind].meet(world, creature, falling and from_above)
        if creature.mode == "gone":
            lost_one = True
    if lost_one:
        world.creatures = [each for each in world.creatures if each.mode != "gone"]


def _touches_hero(world: World, creature: Creature) -> bool:
    return creature.height > 0 and not world.hero.dying and bodies.touching(world.hero, creature)


def _mourn(world: World) -> None:
    """Play a tick of dying, and then respawn. What was taken stays so, and dying earns nothing."""
    world.hero.dying -= 1
    if world.hero.dying:
        return
    if world.lives == 0:
        world.outcome = "lost"
        return
    if world.time_left == 0:
        world.time_left, world.overtime = world.full_time, True
    world.hero = new_hero(world.respawn_x, world.respawn_y)
    world.hero.flashing, world.hero.winged = tuning.FLASH_TICKS, world.respawn_winged
    switches.set_flipped(world, world.respawn_flipped)
    for creature in world.creatures:
        if creature.mode != "gone":
            creature.x, creature.y, creature.vx, creature.vy = (
                creature.home_x,
                creature.home_y,
                0,
                0,
            )
            creature.mode, creature.timer = "", 0
            KINDS[creature.kind].wake(creature)
    world.creatures = [each for each in world.creatures if each.mode != "gone"]
    tell(world, "respawn", world.hero.x, world.hero.y)


def seconds_left(world: World) -> int:
    return (world.time_left + tuning.SECOND - 1) // tuning.SECOND


def _clear(world: World) -> None:
    height = min((world.flag_y - world.hero.y) >> tuning.TILE_SHIFT, tuning.FLAG_TILES)
    tell(world, "flag", world.flag_x, world.hero.y, (height + 1) * tuning.FLAG_POINTS_PER_TILE)
    bonus = 0 if world.overtime else seconds_left(world) * tuning.POINTS_PER_SECOND_LEFT
    tell(world, "time bonus", world.flag_x, world.hero.y, bonus)
    world.outcome = "won"
