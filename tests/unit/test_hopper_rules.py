import pytest

from chalicelib.games.platformer.rules import lifts
from chalicelib.games.platformer.rules.tuning import (
    BIG_HEIGHT,
    DYING_TICKS,
    JUMP,
    LEFT,
    PIXEL,
    RIGHT,
    RUN,
    SMALL_HEIGHT,
    TILE,
    WALK_SPEED,
)
from tests.support.hopper import Scene

FLAT = "." * 2 + "@" + "." * 37 + " " + "#" * 40


def apex(scene, buttons, ticks=60):
    """In tiles above where the hero stands now."""
    start = highest = scene.hero.y
    for _ in range(ticks):
        scene.run(1, buttons)
        highest = min(highest, scene.hero.y)
    return (start - highest) / TILE


def test_speed_builds_up_running_is_faster_and_turning_skids():
    scene = Scene(FLAT)
    scene.run(5, RIGHT)
    assert 0 < scene.hero.vx < WALK_SPEED / 2
    scene.run(30, RIGHT)
    assert scene.hero.vx == WALK_SPEED
    scene.run(30, RIGHT | RUN)
    scene.run(3, LEFT)
    assert (scene.hero.vx > WALK_SPEED, scene.hero.facing) == (True, -1)


def test_a_held_jump_goes_higher_and_does_not_repeat():
    tapped, held = Scene(FLAT), Scene(FLAT)
    tapped.run(1, JUMP)
    assert 1.3 < apex(tapped, 0) < 2
    assert 4 < apex(held, JUMP) < 4.5
    assert "jump" not in held.run(60, JUMP)


@pytest.mark.parametrize(("late", "jumps"), [(5, True), (6, False)])
def test_a_jump_is_allowed_for_a_tenth_of_a_second_after_a_ledge(late, jumps):
    scene = Scene("""
        @.....
        #.....
        #.....
    """)
    while scene.hero.floor:
        scene.run(1, RIGHT)
    scene.run(late, RIGHT)
    assert ("jump" in scene.run(1, JUMP)) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(6, True), (7, False)])
def test_a_jump_is_remembered_for_a_tenth_of_a_second_before_landing(early, jumps):
    picture = "@ . . . #"
    trial, scene = Scene(picture), Scene(picture)
    trial.run(60, until="land")
    scene.run(trial.world.tick - scene.world.tick - early)
    assert ("jump" in scene.run(20, JUMP)) == jumps


@pytest.mark.parametrize(("overlap", "passes"), [(4, True), (5, False)])
def test_a_head_is_nudged_past_a_corner(overlap, passes):
    scene = Scene("""
        .X.
        ...
        @..
        ###
    """)
    scene.hero.x = TILE - scene.hero.half + overlap * PIXEL
    assert (apex(scene, JUMP) > 4) == passes


def test_falling_while_pressing_into_a_wall_does_not_snag():
    picture = "@X " + ".X " * 10 + "##"
    free, pressing = Scene(picture), Scene(picture)
    free.run(200, until="land")
    pressing.run(200, RIGHT | RUN, until="land")
    assert (pressing.world.tick, pressing.hero.y) == (free.world.tick, 14 * TILE)


def test_nothing_is_tunnelled_through_at_full_speed():
    scene = Scene("@.........X. " + "..........X. " * 12 + "------------")
    scene.run(300, RIGHT | RUN)
    assert (scene.hero.x, scene.hero.y) == (10 * TILE - scene.hero.half, 14 * TILE)


def test_a_ledge_is_passed_from_below_and_stood_on():
    scene = Scene("""
        ---
        ...
        .@.
        ###
    """)
    scene.run(60, JUMP)
    assert (scene.hero.floor, scene.hero.y) == ("-", 11 * TILE)


@pytest.mark.parametrize("mark", "=|")
def test_a_lift_carries_the_hero(mark):
    scene = Scene(f"....@.... ......... ......... ....{mark}.... ......... ......... .........")
    (lift,) = scene.world.lifts
    lift.phase = lifts.PERIOD // 4 - 20
    scene.run(60, until="land")
    offset = scene.hero.x - lifts.place(lift, scene.world.tick)[0]
    for _ in range(300):
        assert scene.run(1) == []
        assert (scene.hero.x - offset, scene.hero.y) == lifts.place(lift, scene.world.tick)


def test_a_spring_throws_higher_with_jump_held():
    for buttons, lowest, highest in ((0, 3, 4), (JUMP, 8, 9)):
        scene = Scene("@ . S #")
        scene.run(30, until="spring")
        assert lowest < apex(scene, buttons) < highest


def test_ice_is_slow_to_stop_on_and_belts_push():
    def slide(floor):
        scene = Scene(FLAT.replace("#", floor))
        scene.run(60, RIGHT)
        start = scene.hero.x
        scene.run(120)
        return (scene.hero.x - start) / TILE

    assert slide("<") < -3 < 0 < slide("#") < 1 < 4 < slide("I") < slide(">")


def test_a_cracked_floor_gives_way_and_comes_back():
    scene = Scene("@ c . . #")
    assert "crumble" in scene.run(40)
    assert scene.tile(0, 1) == "."
    scene.run(200)
    assert (scene.tile(0, 1), scene.hero.y) == ("c", 14 * TILE)


def test_an_updraft_lifts():
    assert apex(Scene(".^^^ " * 6 + "@^^^ ####"), RIGHT, 90) > 6


@pytest.mark.parametrize("block", "?h")
def test_a_block_gives_one_coin_and_is_spent(block):
    scene = Scene(f"""
        .{block}.
        ...
        .@.
        ###
    """)
    assert {"bump", "block coin"} <= set(scene.run(40, JUMP))
    assert "thud" in scene.run(1) + scene.run(40, JUMP)
    assert (scene.tile(1, 0), scene.world.coins, scene.world.score) == ("u", 1, 50)


@pytest.mark.parametrize(("big", "left"), [(False, "B"), (True, ".")])
def test_only_a_big_hero_breaks_bricks(big, left):
    scene = Scene("B . . @ #", big=big)
    scene.run(40, JUMP)
    assert scene.tile(0, 0) == left


def test_coins_and_a_secret_behind_a_false_wall():
    scene = Scene("""
        ..####
        @o%%*#
        ######
    """)
    assert scene.run(90, RIGHT) == ["coin", "gem"]
    assert scene.world.score == 2050


def test_a_mushroom_makes_the_hero_big():
    scene = Scene("""
        .M..X
        ....X
        .@..X
        #####
    """)
    assert "mushroom eaten" in scene.run(40, JUMP) + scene.run(400)
    assert (scene.hero.height, scene.world.score) == (BIG_HEIGHT, 500)


def test_growing_in_a_gap_one_tile_high_leaves_a_way_out():
    scene = Scene(
        """
        ###...
        .@....
        ######
        """,
        big=True,
    )
    assert scene.hero.height == SMALL_HEIGHT
    scene.run(60, RIGHT)
    assert (scene.hero.height, scene.hero.x > 4 * TILE) == (BIG_HEIGHT, True)


def test_a_big_hero_shrinks_and_cannot_be_hurt_for_two_seconds():
    scene = Scene("X@wX ####", big=True)
    scene.run(60, until="shrink")
    scene.world.creatures[0].vx = 0
    assert (scene.run(119), scene.hero.big) == ([], False)
    assert scene.run(1) == ["die"]


@pytest.mark.parametrize(("picture", "seconds"), [("@ . .", 100), ("@ #", 1)], ids=["pit", "timer"])
def test_pits_and_the_timer_cost_a_life_even_while_flashing(picture, seconds):
    scene = Scene(picture, big=True, seconds=seconds)
    scene.hero.flashing = 120
    assert "die" in scene.run(60)
    assert scene.world.lives == 2


def test_a_walker_obeys_gravity_and_walls_and_hurts_from_the_side():
    scene = Scene("""
        ..w...
        X.#...
        X..@..
        ######
    """)
    assert scene.run(400, until="die") == ["die"]
    assert scene.world.creatures[0].vx > 0


@pytest.mark.parametrize(("mark", "kind"), [("w", "walker"), ("f", "flier")])
def test_a_stomp_defeats_and_bounces(mark, kind):
    scene = Scene(f"""
        X@X
        X.X
        X{mark}X
        ###
    """)
    assert scene.run(60, until="stomp") == ["stomp", f"{kind} squashed"]
    assert (scene.hero.vy < 0, scene.world.score, scene.world.creatures) == (True, 100, [])


def test_a_flier_keeps_to_the_air_near_its_post():
    scene = Scene(".......f....... ............... ............... @.............. ###############")
    (flier,) = scene.world.creatures
    for _ in range(900):
        scene.run(1)
        assert abs(flier.x - flier.home_x) < 4 * TILE
        assert abs(flier.y - flier.home_y) < 2 * TILE


def test_a_plant_cannot_be_stomped():
    scene = Scene(".@. ... ... .p. .[] ###")
    scene.hero.x += TILE // 2
    scene.world.creatures[0].timer = 150
    assert scene.run(40) == ["die"]


def test_a_plant_stays_in_while_the_hero_stands_on_its_pipe():
    scene = Scene("""
        .p@...
        .[]...
        ######
    """)
    (plant,) = scene.world.creatures
    plant.timer = scene.hero.dying = 0  # whatever its seed, it starts in the pipe
    assert (scene.run(600), plant.height) == ([], 0)
    scene.run(70, RIGHT)
    assert plant.height > TILE


def test_a_kicked_shell_breaks_bricks_and_topples_its_kind_but_not_walkers():
    scene = Scene("""
        .@..............
        ................
        .s......w..s..B.
        ################
    """)
    for creature in scene.world.creatures:
        creature.x, creature.vx = creature.home_x, 0
    assert "kick" in scene.run(90, until="kick")
    assert [what for what in scene.run(70, until="smash") if what != "land"] == [
        "shelled toppled",
        "smash",
    ]
    assert [creature.kind for creature in scene.world.creatures] == ["shelled", "walker"]
    assert "die" in scene.run(90)  # it comes back
    assert scene.world.score == 100 + 400 + 10


@pytest.mark.parametrize(("mark", "kind", "stomps"), [("K", "king", 3), ("Q", "boiler", 4)])
def test_a_boss_falls_to_stomps_and_the_gate_opens(mark, kind, stomps):
    scene = Scene(f"@.......{mark}......! ################")
    boss = scene.world.creatures[0]
    for _ in range(stomps):
        assert scene.tile(15, 0) == "!"
        scene.hero.x, scene.hero.y, scene.hero.vy = boss.x, boss.y - 2 * TILE, 500
        assert "stomp" in scene.run(20, until="stomp")
        scene.run(80, LEFT | RUN)
    assert (f"{kind} toppled" in [event[0] for event in scene.events], scene.tile(15, 0)) == (
        True,
        ".",
    )


@pytest.mark.parametrize("mark", "KQ")
def test_a_boss_comes_for_a_hero_who_stands_still(mark):
    assert "die" in Scene(f"..@....{mark}.... ############").run(600)


def test_three_deaths_end_the_run_and_farm_nothing():
    scene = Scene("""
        @.C.o.o...
        #######...
    """)
    scene.run(300, RIGHT, until="respawn")
    assert scene.hero.x // TILE == 2
    assert scene.world.time_left == 6000 - (scene.world.tick - DYING_TICKS)
    scene.run(900, RIGHT)
    assert (scene.world.outcome, scene.world.lives, scene.world.score) == ("lost", 0, 100)


def test_assist_has_endless_lives():
    scene = Scene("@ .", endless=True)
    assert (scene.run(900).count("die") > 3, scene.world.outcome) == (True, "")


def test_the_flag_pays_for_height_and_for_time_unless_the_timer_has_run_out():
    def score(wait, buttons):
        scene = Scene("@..F #### ", seconds=10)
        scene.run(wait)
        scene.run(90, buttons)
        assert scene.world.outcome == "won"
        return scene.world.score

    assert score(0, RIGHT) == 200 + 10 * 20
    assert score(0, RIGHT | JUMP) > score(0, RIGHT)
    assert score(600 + DYING_TICKS, RIGHT) == 200
