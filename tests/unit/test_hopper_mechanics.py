"""Pipes, wings, keys, switches, crowds and the Storm Heron."""

from chalicelib.games.platformer.rules import blows
from chalicelib.games.platformer.rules.tuning import (
    DOWN,
    GLIDE_SPEED,
    JUMP,
    RIGHT,
    SMALL_HEIGHT,
    TILE,
)
from tests.support.hopper import Scene


def respawn(scene):
    blows.die(scene.world)
    scene.run(200, until="respawn")


def test_a_pipe_leads_to_a_room_where_no_flag_or_checkpoint_counts_and_back():
    scene = Scene("""
        .@........./...XX.
        1........../...1..
        []...C...F./...[].
        ##################
    """, big=True)  # fmt: skip
    events = scene.run(200, DOWN)
    assert (events.count("pipe out"), scene.hero.x) == (1, 16 * TILE)
    assert (scene.hero.big, scene.hero.height) == (True, SMALL_HEIGHT)
    assert (scene.world.outcome, "checkpoint" in events) == ("", False)
    scene.run(1)
    scene.run(60, DOWN)
    assert scene.hero.x == TILE


def test_the_timer_runs_out_only_once_the_hero_has_left_a_pipe():
    scene = Scene(".@.... 1...1. []..[]")
    scene.run(60, DOWN, until="pipe in")
    scene.world.time_left = 5
    assert scene.run(60) == ["pipe out", "die"]


def test_wings_give_one_flap_a_jump_and_a_glide():
    scene = Scene(".W. .@. ###")
    events = [what for buttons in [JUMP, 0] * 3 for what in scene.run(12, buttons)]
    assert events == ["jump", "wings", "flap"]
    scene.run(10, JUMP)
    assert scene.hero.vy == GLIDE_SPEED


def test_a_hit_takes_the_wings_first_and_they_can_be_fetched_again():
    scene = Scene("@W....w #######", big=True)
    scene.run(200, RIGHT, until="wings lost")
    assert (scene.hero.winged, scene.hero.big, scene.tile(1, 0)) == (False, True, "W")


def test_a_key_opens_only_its_own_doors_and_outlasts_a_death():
    scene = Scene("""
        ...D.D.G.
        @.kD.D.G.
        #########
    """)
    scene.run(60, RIGHT, until="door")
    respawn(scene)
    assert "locked" in scene.run(120, RIGHT)
    assert [scene.tile(column, 0) for column in (3, 5, 7)] == [".", ".", "G"]


def test_a_switch_swaps_the_blocks_and_a_death_returns_them_to_the_checkpoints_state():
    scene = Scene("""
        T.........
        ..........
        @.A.WC..a.
        ##########
    """)
    scene.run(30, JUMP)
    respawn(scene)
    scene.run(40, RIGHT)
    assert scene.hero.x < 2 * TILE
    scene.run(60, 1)
    scene.run(30, JUMP)
    scene.run(120, RIGHT)
    assert 7 * TILE < scene.hero.x < 8 * TILE
    respawn(scene)
    assert (scene.world.flipped, scene.hero.winged) == (True, True)


def test_blocks_wait_for_the_hero_and_put_away_a_creature_that_they_close_on():
    scene = Scene("""
        T........
        a........
        a..aaaaaa
        @..aaaaaw
        #########
    """)
    scene.run(30, JUMP, until="bump")
    assert not scene.world.flipped
    assert {"switch", "vanish"} <= set(scene.run(30))
    respawn(scene)
    assert scene.world.creatures[0].x > 8 * TILE


def test_the_farthest_of_nine_creatures_that_gather_vanishes():
    scene = Scene(f".@X{'.w' * 8}{'.' * 30}w {'#' * 50}")
    stray = scene.world.creatures[-1]
    assert "vanish" not in scene.run(5)
    stray.x = 19 * TILE
    scene.world.creatures = list(scene.world.creatures)
    assert (scene.run(1), len(scene.world.awake), stray.x < 0) == (["vanish"], 8, True)


def test_kicking_a_fourth_shell_stops_the_one_that_has_slid_longest():
    scene = Scene("XsXsXsX.... #######@s.. ###########")
    *penned, fourth = scene.world.creatures
    for timer, shell in zip((20, 90, 30), penned, strict=True):
        shell.mode, shell.timer = "sliding", timer
    fourth.mode, fourth.timer = "hiding", 20
    scene.run(30, RIGHT, until="kick")
    assert [each.mode for each in (*penned, fourth)] == ["sliding", "hiding", "sliding", "sliding"]


def test_the_heron_follows_the_hero_and_never_dives_into_a_pit():
    scene = Scene("@.......Z ##.....##")
    (heron,) = scene.world.creatures
    scene.run(300, until="quake")
    assert 2 * TILE < heron.x < 6 * TILE
    assert (heron.mode, heron.y) == ("stuck", heron.home_y)
