"""Holds the seed to the balance in docs/contributors/dungeon.md. Only `--full` comes close."""

from collections import Counter
from functools import cache

import pytest

from tests.support.dungeon_balance import TRIALS, by_class, play, share

FULL_RUNS = 1500
SCORE_BEFORE_DOORS = 2668


@cache
def played(trial, count=FULL_RUNS):
    return [play(seed, TRIALS[trial]) for seed in range(count)]


def test_the_planner_wins_some_runs_and_the_naive_bot_none():
    planned, naive = played("planner", 45), played("naive", 45)
    assert 0.15 < share(planned, "won") < 0.65
    assert share(planned, "checkpoint") > 0.9
    assert (share(naive, "won"), share(naive, "checkpoint") > 0.55) == (0, True)


@pytest.mark.full_only
@pytest.mark.parametrize(
    ("trial", "checkpoint", "least", "most"),
    [("naive", 0.7, 0, 0.03), ("planner", 0.92, 0.3, 0.5), ("top-tier", 0.92, 0.02, 0.1)],
)
def test_how_far_each_bot_gets(trial, checkpoint, least, most):
    assert share(played(trial), "checkpoint") >= checkpoint
    assert least <= share(played(trial), "won") <= most


@pytest.mark.full_only
@pytest.mark.parametrize("trial", ["random-doors", "random-perks", "never-defends"])
def test_each_kind_of_choice_is_worth_a_fifth_of_the_wins(trial):
    assert share(played(trial), "won") <= 0.8 * share(played("planner"), "won")


@pytest.mark.full_only
def test_rolling_again_gains_little():
    assert share(played("59-rolls"), "won") <= 1.3 * share(played("one-roll"), "won")


@pytest.mark.full_only
def test_wins_are_short_and_varied_and_score_as_they_did():
    rates = [share(own, "won") for own in by_class(played("planner")).values()]
    wins = [each for each in played("planner") if each.won]
    assert max(rates) - min(rates) <= 0.1
    assert max(each.moves for each in wins) <= 150
    assert max(Counter(boon for each in wins for boon in each.boons).values()) <= 0.6 * len(wins)
    assert share(wins, "score") == pytest.approx(SCORE_BEFORE_DOORS, rel=0.2)
