import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalicelib.games.cybertyper.rules import sequence, tuning
from chalicelib.games.cybertyper.rules.replay import tally_letters
from chalicelib.web.parsing import MAX_BODY_BYTES
from tests.support.typer import Game

SECOND = 60


@pytest.mark.parametrize(("level", "seconds"), [(1, 2.0), (2, 1.5), (3, 1.0)])
def test_words_appear_at_the_top_at_the_levels_pace(level, seconds):
    game, appeared = Game(level), []
    while len(appeared) < 4:
        if game.wait().count("spawn") > len(appeared):
            appeared.append(game.run.tick)
            assert game.depth_px(game.run.falling[-1]) == 0
    assert {later - earlier for earlier, later in pairwise(appeared)} == {seconds * SECOND}


@pytest.mark.parametrize(("level", "speed"), [(1, 50), (2, 80), (3, 120)])
def test_a_word_falls_600_pixels_at_the_levels_speed(level, speed):
    game = Game(level).wait(1 + SECOND)
    assert game.depth_px(game.run.falling[0]) == speed
    assert game.miss().run.tick - 1 == 600 / speed * SECOND


def test_words_spread_over_the_width_by_the_seed():
    def places(seed):
        return [e.word.x for e in Game(3, seed=seed).shoot(200).events if e.kind == "spawn"]

    assert 0 <= min(places(1)) < 50
    assert 950 < max(places(1)) <= 1000
    assert places(1) == places(1) != places(2)


@pytest.mark.parametrize(
    ("level", "scores"), [(1, [11, 23, 36]), (2, [11.5, 24.5, 39]), (3, [12, 26, 42])]
)
def test_a_hit_raises_the_combo_then_adds_points_and_combo_times_multiplier(level, scores):
    game = Game(level)
    assert [game.shoot().score for _ in scores] == scores


def test_each_word_scores_its_own_points():
    assert Game(1, [("cat", 7), ("zebra", 30)]).shoot(2).score == 7 + 1 + 30 + 2


def test_a_wrong_entry_costs_accuracy_but_not_the_combo():
    game = Game().shoot(3).type("nonsense\n").type("\n")
    assert (game.run.combo, game.run.wrong_entries, game.score) == (3, 1, 36)


def test_a_landed_word_costs_ten_percent_and_the_combo():
    run = Game().shoot(3).miss().run
    assert (run.hp, run.combo, run.max_combo) == (9000, 0, 3)


def test_the_tenth_landing_ends_the_game():
    game = Game(3).miss(9)
    assert not game.run.over
    assert game.miss().run.over
    assert game.type(game.on_screen[0] + "\n").score == 0


def test_hp_below_ten_percent_also_ends_at_zero():
    game = Game()
    game.run.hp = 390
    assert (game.miss().run.hp, game.run.over) == (0, True)


def test_a_word_shot_at_the_last_moment_costs_nothing_and_bursts_when_the_bullet_arrives():
    game = Game(1, ["cat", *"bdefghij"]).wait(12 * SECOND).type("cat\n")
    assert game.score == 11
    assert "cat" in game.wait(tuning.BULLET_TICKS - 1).on_screen
    assert "cat" not in game.wait().on_screen
    assert (game.count("burst"), game.run.hp) == (1, 10_000)


def test_a_word_cannot_be_shot_twice():
    game = Game(1, ["cat", "dog"]).wait().type("cat\ncat\n")
    assert (game.run.hits, game.run.wrong_entries) == (1, 1)


def test_every_twentieth_combo_restores_five_percent_of_what_was_lost():
    game = Game().miss(4)
    assert [game.shoot(n).run.hp for n in (19, 1, 19, 1, 20)] == [6000, 6200, 6200, 6390, 6570]
    assert game.count("fever") == 3


def test_fever_halves_the_fall_for_five_seconds():
    game = Game(1).shoot(20)
    fallen = [game.run.fallen] + [game.wait(SECOND).run.fallen for _ in range(6)]
    assert [(b - a) / tuning.STEPS_PER_PX for a, b in pairwise(fallen)] == [25] * 5 + [50]


@pytest.mark.parametrize("typed", ["ca", "cat", "cay"])
def test_letters_meant_for_a_lost_word_are_dropped(typed):
    game = Game(1, ["cat", "dog", *"efghij"]).wait().type(typed).miss()
    assert game.type("dog\n").run.hits == 1


@pytest.mark.parametrize(("typed", "rest"), [("ca", "r"), ("do", "g"), ("dx", "\bog")])
def test_letters_meant_for_another_word_stay(typed, rest):
    game = Game(1, ["cat", "car", "dog", *"efghij"]).wait().type(typed).miss()
    assert game.type(rest + "\n").run.hits == 1


@given(st.lists(st.sampled_from("abcd"), min_size=1, max_size=12), st.integers(0, 3))
def test_no_two_words_on_screen_are_alike(words, shots):
    game = Game(3, words).shoot(shots)
    while not game.wait(7).run.over:
        assert len(set(game.on_screen)) == len(game.on_screen)


def test_a_word_on_screen_is_passed_over_for_the_next():
    assert Game(1, ["cat", "cat", "dog"]).wait(121).on_screen == ["cat", "dog"]


def test_a_run_ends_by_itself_at_sixty_minutes():
    game = Game(1).shoot(1800)
    assert not game.run.over
    assert (game.wait(200).run.over, game.run.tick, game.run.hp) == (True, 3600 * SECOND, 10_000)


def test_the_longest_log_fits_in_a_request():
    gaps = [10] * (tuning.MAX_TICKS // 10)
    gaps += [0] * (tuning.MAX_KEYS - len(gaps))
    log = {"ticks": tuning.MAX_TICKS, "keys": "𝒳" * tuning.MAX_KEYS, "gaps": gaps}
    body = json.dumps({"run": "f" * 32, "inputs": log}, ensure_ascii=False, separators=(",", ":"))
    assert len(body.encode()) < MAX_BODY_BYTES
    assert Game().type("a" * tuning.MAX_KEYS).run.over


def test_overdrive_is_fifteen_percent_faster_every_twenty_seconds():
    game = Game(3, overdrive=True).shoot(21)
    assert (game.run.wave, game.run.pace_percent) == (2, 115)
    assert Game(3).shoot(41).run.pace_percent == 100


@pytest.mark.parametrize("level", [1, 2, 3])
def test_overdrive_beats_a_typist_of_three_hundred_words_a_minute(level):
    game = Game(level, overdrive=True)
    while not game.wait(12).run.over:
        if game.run.falling:
            game.shoot()
    assert game.run.hp == 0
    assert game.run.tick < 8 * 60 * SECOND


def test_a_slip_is_charged_to_the_letter_that_was_due():
    game = Game(1, ["quiz"]).wait().type("quixx\b\bz\n")
    letters = tally_letters(iter(game.events))
    assert (letters.slips, letters.typed) == (Counter("z"), Counter("quiz"))


def test_weakest_letters_go_by_rate_not_by_count():
    slips, typed = Counter(e=6, q=3, z=2, x=1), Counter(e=400, q=4, z=4, x=4)
    assert sequence.weakest_letters(slips, typed) == "qzx"


@given(st.integers(1, 300), st.integers(0, 2**32 - 1))
def test_a_lap_holds_every_word_once(size, seed):
    assert sorted(sequence.shuffled(size, seed)) == list(range(size))
    assert sorted(sequence.favouring(["a", "b"] * size, "a", seed)) == list(range(2 * size))
