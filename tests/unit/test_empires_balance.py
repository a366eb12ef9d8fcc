"""Holds the seed to the balance in docs/contributors/empires.md. Only `--full` comes close."""

from functools import cache
from itertools import combinations
from statistics import fmean

import pytest

from tests.support.empires_balance import PLANS, at_random, visited, watched
from tests.support.empires_bots import Plan, Ruler

FULL_REIGNS = 300


@cache
def planned(skill, count):
    return [watched(seed, PLANS[skill]) for seed in range(count)]


def minutes(reigns):
    return fmean(length for length, _ in reigns)


def test_planning_beats_chance(full):
    count = FULL_REIGNS if full else 4
    planners = [reign for skill in PLANS for reign in planned(skill, count)]
    ratio = minutes(map(at_random, range(count * len(PLANS)))) / minutes(planners)
    assert ratio >= (1.7 if full else 1.3)
    assert max(orders for _, orders in planners) <= 10


@pytest.mark.full_only
def test_the_four_skills_are_about_as_quick_and_build_different_things():
    lengths = [minutes(planned(skill, FULL_REIGNS)) for skill in PLANS]
    assert max(lengths) <= 1.15 * min(lengths)
    capitals = [set(Ruler(1, plan).rule().realm.buildings) for plan in PLANS.values()]
    assert all(len(one - other) >= 2 for one, other in combinations(capitals, 2))


def test_three_short_visits_a_day_win_within_four_days(full):
    days, news = zip(*map(visited, range(FULL_REIGNS if full else 8)), strict=True)
    assert max(days) <= 4
    assert fmean(new for reign in news for new in reign) >= 0.8


@pytest.mark.full_only
def test_every_edict_at_once_can_be_won_with_nothing_built():
    edicts = ["patience", "walls", "holidays", "tariffs", "captains", "omens"]
    for seed in range(10):
        assert 2500 <= Ruler(seed, Plan(("fear",), ()), edicts).rule().realm.renown <= 4500
