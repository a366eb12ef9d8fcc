"""One tick of a run."""

from chalicelib.games.platformer.rules import blocks, blows, bodies, hero, tuning
from chalicelib.games.platformer.rules.creatures import KINDS
from chalicelib.games.platformer.rules.setup import new_hero
from chalicelib.games.platformer.rules.state import World, tell


def step(world: World, buttons: int) -> None:
    world.events = []
    world.tick += 1
    if world.hero.dying:
        _mourn(world)
    else:
        _play(world, buttons)
    if world.tick >= tuning.LONGEST_RUN and not world.outcome:
        world.outcome = "lost"


def _play(world: World, buttons: int) -> None:
    feet_before = world.hero.y
    world.time_left -= 1
    hero.move(world, buttons)
    blocks.gather(world)
    blocks.crumble(world)
    _run_creatures(world, feet_before)
    if world.hero.dying:
        return
    world.hero.flashing = max(0, world.hero.flashing - 1)
    if world.hero.y > tuning.OUT_OF_THE_WORLD or world.time_left == 0:
        blows.die(world)
    elif world.hero.x + world.hero.half >= world.flag_x and world.hero.y <= world.flag_y:
        _clear(world)
    elif world.checkpoints and world.hero.x >= world.checkpoints[0][0]:
        world.respawn_x, world.respawn_y = world.checkpoints.pop(0)
        tell(world, "checkpoint", world.respawn_x, world.respawn_y)


def _run_creatures(world: World, feet_before: int) -> None:
    west, east = world.hero.x - tuning.AWAKE_WITHIN, world.hero.x + tuning.AWAKE_WITHIN
    falling, lost_one = world.hero.y > feet_before, False
    for creature in [each for each in world.creatures if west < each.x < east]:
        if creature.mode != "gone":
            kind, top_before = KINDS[creature.kind], creature.y - creature.height
            kind.act(world, creature)
            if creature.y > tuning.OUT_OF_THE_WORLD:
                # Out of range, where it waits to return if the hero dies.
                creature.x = -tuning.AWAKE_WITHIN
            elif creature.height and not world.hero.dying and bodies.touching(world.hero, creature):
                kind.meet(
                    world, creature, falling and feet_before <= top_before + tuning.STOMP_DEPTH
                )
        lost_one = lost_one or creature.mode == "gone"
    if lost_one:
        world.creatures = [each for each in world.creatures if each.mode != "gone"]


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
    world.hero.flashing = tuning.FLASH_TICKS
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
