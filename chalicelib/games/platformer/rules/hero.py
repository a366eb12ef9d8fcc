"""How the hero runs, jumps and lands."""

from chalicelib.games.platformer.rules import blocks, bodies, lifts, tiles, tuning
from chalicelib.games.platformer.rules.state import Hero, World, tell
from chalicelib.games.platformer.rules.tiles import tile_at
from chalicelib.games.platformer.rules.tuning import TILE, TILE_SHIFT

# The change of speed each tick when pushing on, letting go, and pushing back.
GRIP_ON_GROUND = (22, 26, 52)
GRIP_ON_ICE = (10, 4, 11)
GRIP_IN_AIR = (18, 6, 30)


def move(world: World, buttons: int) -> None:
    hero = world.hero
    _steer(hero, buttons)
    _jump(world, buttons & tuning.JUMP != 0)
    _go_across(world, hero.vx + _carried(world))
    _pull(world)
    if hero.vy < 0:
        _go_up(world)
    else:
        _go_down(world)
    # A hero who grew in a low gap stays crouched until there is room.
    crouched = hero.big and hero.height < tuning.BIG_HEIGHT
    if crouched and bodies.fits(world, hero, hero.y, tuning.BIG_HEIGHT):
        hero.height = tuning.BIG_HEIGHT


def _steer(hero: Hero, buttons: int) -> None:
    way = (1 if buttons & tuning.RIGHT else 0) - (1 if buttons & tuning.LEFT else 0)
    wanted = way * (tuning.RUN_SPEED if buttons & tuning.RUN else tuning.WALK_SPEED)
    on_floor = GRIP_ON_ICE if hero.floor == tiles.ICE else GRIP_ON_GROUND
    push, drag, skid = on_floor if hero.floor else GRIP_IN_AIR
    grip = skid if way * hero.vx < 0 else push if abs(wanted) > abs(hero.vx) else drag
    change = wanted - hero.vx
    hero.vx += grip if change > grip else -grip if change < -grip else change
    hero.facing = way or hero.facing


def _jump(world: World, held: bool) -> None:
    hero = world.hero
    pressed, hero.jump_held = held and not hero.jump_held, held
    if pressed:
        hero.jump_wish = tuning.GRACE_TICKS + 1
    elif hero.jump_wish:
        hero.jump_wish -= 1
    if hero.floor:
        hero.ledge_grace = tuning.GRACE_TICKS + 1
    elif hero.ledge_grace:
        hero.ledge_grace -= 1
    if hero.jump_wish and hero.ledge_grace:
        launch(hero, tuning.JUMP_SPEED + abs(hero.vx) // tuning.RUN_UP_DIVISOR)
        tell(world, "jump", hero.x, hero.y)
    elif pressed and hero.winged and not hero.flapped and hero.vy > -tuning.FLAP_SPEED:
        launch(hero, tuning.FLAP_SPEED)
        hero.flapped = True
        tell(world, "flap", hero.x, hero.y)


def launch(hero: Hero, speed: int) -> None:
    hero.vy, hero.floor, hero.riding, hero.flapped = -speed, "", -1, False
    hero.jump_wish = hero.ledge_grace = 0


def _carried(world: World) -> int:
    hero = world.hero
    if hero.riding >= 0:
        lift = world.lifts[hero.riding]
        x, y = lifts.place(lift, world.tick)
        if bodies.fits(world, hero, y, hero.height):
            hero.y = y
        return x - lifts.place(lift, world.tick - 1)[0]
    if hero.floor == tiles.BELT_RIGHT:
        return tuning.BELT_SPEED
    return -tuning.BELT_SPEED if hero.floor == tiles.BELT_LEFT else 0


def _go_across(world: World, dx: int) -> None:
    hero = world.hero
    below_edge = hero.y & (TILE - 1)
    if hero.vy >= 0 and 0 < below_edge <= tuning.LEDGE_STEP:  # all but made it: step up
        column, edge = bodies.column_ahead(hero, dx), hero.y - below_edge
        wall = tile_at(world, column, edge >> TILE_SHIFT) in world.solid
        if wall and not bodies.blocked(world, column, edge, hero.height):
            hero.y = edge
    if bodies.move_across(world, hero, dx):
        hero.vx = 0


def _pull(world: World) -> None:
    hero = world.hero
    if tile_at(world, hero.x >> TILE_SHIFT, (hero.y - 1) >> TILE_SHIFT) == tiles.UPDRAFT:
        hero.vy = max(hero.vy - tuning.UPDRAFT_PULL, -tuning.UPDRAFT_SPEED)
        return
    floating = hero.jump_held and hero.vy < 0
    gravity = tuning.FLOATING_GRAVITY if floating else tuning.GRAVITY
    fastest = tuning.GLIDE_SPEED if hero.winged and hero.jump_held else tuning.FALL_SPEED
    hero.vy = hero.vy + gravity if hero.vy + gravity < fastest else fastest


def _go_up(world: World) -> None:
    hero = world.hero
    hero.floor, hero.riding = "", -1
    row = (hero.y - hero.height + hero.vy) >> TILE_SHIFT
    underside = (row + 1) * TILE
    left, right = (hero.x - hero.half) >> TILE_SHIFT, (hero.x + hero.half - 1) >> TILE_SHIFT
    entering = hero.y - hero.height >= underside
    stops_left = entering and _stops_a_head(world, tile_at(world, left, row))
    stops_right = entering and _stops_a_head(world, tile_at(world, right, row))
    if stops_left != stops_right:
        nudge = right * TILE - hero.x + (hero.half if stops_left else -hero.half)
        if abs(nudge) <= tuning.CORNER_NUDGE:
            hero.x += nudge
            stops_left = stops_right = False
    if stops_left or stops_right:
        column = left if not stops_right else right if not stops_left else hero.x >> TILE_SHIFT
        hero.y, hero.vy = underside + hero.height, 0
        blocks.hit(world, column, row, hero.big)
    else:
        hero.y += hero.vy


def _stops_a_head(world: World, tile: str) -> bool:
    return tile in world.solid or tile == tiles.HIDDEN_BLOCK


def _go_down(world: World) -> None:
    hero = world.hero
    feet_before, airborne = hero.y, not hero.floor
    hero.floor, hero.riding = bodies.move_down(world, hero), -1
    if hero.floor:
        blocks.tread(world)
    elif world.lifts and lifts.catch_hero(world, feet_before):
        hero.floor = tiles.LEDGE
    if hero.floor == tiles.SPRING:
        launch(hero, tuning.SPRING_SPEED)
        tell(world, "spring", hero.x, hero.y)
    elif hero.floor and airborne:
        hero.chain, hero.flapped = 0, False
        tell(world, "land", hero.x, hero.y)
