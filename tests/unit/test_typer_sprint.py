"""Sprint's rules, and how every mode measures a typist."""

from itertools import pairwise

import pytest

from arcade_ops.bench import typists
from chalicelib.games.cybertyper import pace
from chalicelib.games.cybertyper.rules import meter, sequence, sprint
from tests.support.typer import Game

HALF_A_MINUTE = 1800


def typed(keys, deck=("cat", "buenos días", "dog")):
    run = sprint.Sprint(deck, HALF_A_MINUTE)
    return run, [event for key in keys for event in sprint.press(run, key)]


@pytest.mark.parametrize("wpm", typists.SPRINT_SPEEDS)
@pytest.mark.parametrize("seconds", [30, 60])
def test_a_typist_is_measured_within_three_percent(wpm, seconds):
    for seed in range(5):
        assert typists.sprint_wpm(wpm, seconds, seed) == pytest.approx(wpm, rel=0.03)


@pytest.mark.parametrize(
    ("keys", "characters"),
    [
        ("cat ", 4),
        ("cat\n", 4),
        ("  cat   ", 4),
        ("cxt ", 0),
        ("cx\bat ", 4),
        ("cats ", 0),
        ("ca ", 0),
        ("cat buenos d", 12),
        ("cat buenos x", 4),
        ("cat buenos días dog cat ", 24),
        ("cat bwenos días dog ", 8),
        ("cat buenos\ndog ", 8),
    ],
)
def test_only_right_words_and_a_right_beginning_score(keys, characters):
    run, _ = typed(keys)
    assert sprint.wpm_tenths(run) / 10 == pytest.approx(characters / 5 * 2)


def test_only_the_first_wrong_letter_counts_against_its_key():
    run, events = typed("xyt")
    assert events == [("slip", "c"), ("astray", "a"), ("astray", "t")]
    assert (run.strokes, run.wrong_strokes) == (3, 2)


def test_no_key_counts_after_the_time_is_up():
    run, _ = typed("ca")
    for _ in range(HALF_A_MINUTE + 5):
        sprint.advance(run)
    assert (sprint.press(run, "t"), run.tick, run.typed) == ([], HALF_A_MINUTE, "ca")


def test_ending_early_lowers_the_score_but_not_the_speed():
    run, _ = typed("cat " * 25, deck=["cat"])
    run.tick = HALF_A_MINUTE // 3
    assert (sprint.wpm_tenths(run), sprint.wpm_so_far_tenths(run)) == (400, 1200)


@pytest.mark.parametrize("level", [1, 2])
def test_classic_tells_a_fast_typist_their_own_speed(level):
    game = Game(level)
    while game.run.hits < 20:
        game.wait(8)
        if game.run.falling:
            game.type((game.run.falling[0].text + "\n")[len(game.run.typed)])
    assert meter.wpm_tenths(game.run.meter, game.run.tick) == 900


def test_a_keyboard_that_sends_whole_words_is_timed_over_the_whole_run():
    game = Game(1, ["abcd", "efgh"]).shoot(10)
    game.wait(1200 - game.run.tick)
    assert meter.wpm_tenths(game.run.meter, game.run.tick) == 300


def test_a_phrase_of_sixty_characters_can_be_shot_in_classic():
    phrase = ("the quick brown fox " * 3)[:-1] + "!"
    assert Game(1, [phrase]).shoot().run.hits == 1


def test_a_few_long_phrases_are_enough_to_hold_a_run():
    hits = [pace.Hit("x" * 60, 0, 30 * (n + 1)) for n in range(10)]
    assert "10 words in a row were typed at 1464 standard WPM" in pace.suspicion(hits)


@pytest.mark.parametrize("size", [2, 3, 20])
def test_a_short_list_comes_round_whole_and_never_twice_running(size):
    order = list(sequence.reshuffled(size, seed=5, rounds=30))
    assert all(sorted(order[at : at + size]) == [*range(size)] for at in range(0, 30 * size, size))
    assert all(one != other for one, other in pairwise(order))
