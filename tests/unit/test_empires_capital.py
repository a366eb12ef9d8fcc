"""Buildings, and what each power, edict and stage of the wonder does."""

from typing import get_args

import pytest

from chalicelib.games.empires.rules import (
    capital,
    edicts,
    income,
    labours,
    market,
    moves,
    odds,
    parties,
    powers,
    raids,
    wonder,
)
from chalicelib.games.empires.rules.content import NOTHING, SKILLS, Goods
from tests.support.empires import Loaded, refusal, world
from tests.support.empires_content import (
    BRICKS,
    COST,
    PLENTY,
    PRIZE,
    building,
    having,
    poor,
    rich,
)

HOUR = 3600
FARM = building("farm", {"peasants_a_minute": 1}, {"peasants_a_minute": 3})


def test_the_shipped_capital_has_too_few_plots_and_something_for_each_skill():
    buildings, reign = world().buildings, rich()
    assert len(buildings) >= 12
    assert {len(each.levels) for each in buildings} == {3}
    assert {each.skill for each in buildings} == {None, *SKILLS}
    reign.realm.level, reign.realm.powers = "hard", {"plots": 1000}
    assert capital.plots(reign.realm) < len(buildings)


def test_no_shipped_building_is_known_at_the_start():
    reign = rich()
    reign.train(fear=10)
    assert not [each for each in world().buildings if capital.is_known(reign.realm, world(), each)]


def test_each_level_is_paid_for_and_replaces_the_one_before():
    reign = rich([FARM])
    reign.build("farm")
    reign.build("farm")
    assert (reign.holdings, reign.realm.powers) == (PLENTY + -BRICKS * 3, {"peasants_a_minute": 3})
    assert refusal(reign.build, "farm") == "fully_built"
    assert refusal(reign.build, "palace") == "unknown_building"
    assert refusal(poor([FARM]).build, "farm") == "cannot_afford"


def test_an_order_for_one_level_never_pays_for_another():
    reign = rich([FARM])
    reign.order(capital.build, reign.world, "farm", 0, level=1)
    assert refusal(capital.build, reign.realm, reign.world, "farm", 0, 1) == "other_building_level"


def test_a_building_is_heard_of_at_half_its_skill_and_opens_at_all_of_it():
    keep = building("keep", {"chance": 1}, skill="fear", points=6, after=1)
    reign, seen = rich([keep]), []
    reign.complete(1)
    for points in (2, 1, 3):
        reign.train(fear=points)
        about = reign.realm, reign.world, keep
        seen.append((capital.is_known(*about), capital.lacking(*about) is None))
    assert seen == [(False, False), (True, False), (True, True)]
    early = rich([keep])
    early.train(fear=6)
    assert refusal(early.build, "keep") == "not_open"


def test_pulling_down_frees_the_plot_and_refunds_nothing():
    reign = rich([building(id, {"chance": 1}, {"chance": 2}) for id in "abcd"])
    for id in "abc":
        reign.build(id)
    assert refusal(reign.build, "d") == "no_plot"
    reign.build("b")  # a second level needs none
    held = reign.holdings
    reign.pull_down("b")
    assert (reign.holdings, reign.realm.power("chance")) == (held, 2)
    assert refusal(reign.pull_down, "b") == "not_built"
    reign.build("d")
    assert {id: each.plot for id, each in reign.realm.buildings.items()} == {"a": 0, "c": 2, "d": 1}


def test_a_new_level_does_not_pay_for_the_time_before_it():
    reign = rich([FARM])
    reign.wait(HOUR)
    for change in (reign.build, reign.build, reign.pull_down):
        change("farm")
        reign.wait(600)
    assert reign.holdings.peasants == PLENTY.peasants + 10 + 30


@pytest.mark.parametrize(("more", "hours"), [(0, 10), (4, 14), (-9, 10)])
def test_buildings_stop_when_the_stores_are_full_and_begin_again_at_an_order(more, hours):
    reign = having(scrolls_a_minute=1, store_hours=more)
    reign.wait(100 * HOUR)
    assert reign.holdings.scrolls == PLENTY.scrolls + hours * 60
    reign.train(fear=1)
    reign.wait(120)
    assert reign.holdings.scrolls == PLENTY.scrolls + hours * 60 + 2


def made_in_a_minute(reign):
    before = reign.holdings
    reign.wait(60)
    return reign.holdings + -before


def brought_back(reign, succeeds=False):
    reign.attempt(reign.open[0], succeeds=succeeds)
    return reign.ledger[-1].change.goods


def chances(reign):
    """Return the percentages where each skill helps most."""
    return [round(reign.chance(each) * 100) for each in reign.open[:4]]


def three_attempts(reign):
    seen = []
    for _ in range(3):
        reign.start(first := reign.open[0], Loaded(succeeds=False))
        seen.append(reign.realm.parties[first.id].chance // 100)
        reign.wait(first.seconds)
    return seen


def a_round_of_farming(reign):
    return labours.yield_for(reign.realm, reign.world, "peasants").peasants


def price_of_a_scroll(reign):
    reign.buy(scrolls=1)
    return -reign.ledger[-1].change.goods.coins / 10


EFFECTS = [
    ("peasants_a_minute", 2, made_in_a_minute, Goods(peasants=2)),
    ("coins_a_minute", 2, made_in_a_minute, Goods(coins=20)),
    ("scrolls_a_minute", 2, made_in_a_minute, Goods(scrolls=2)),
    ("scrolls_a_minute", -2, made_in_a_minute, NOTHING),
    ("store_hours", 2, lambda reign: income.store_hours(reign.realm), 12),
    ("chance", 7, three_attempts, [57, 57, 57]),
    ("chance", 99, three_attempts, [95, 95, 95]),
    ("chance", -99, three_attempts, [50, 50, 50]),
    ("first_chance", 7, three_attempts, [57, 50, 50]),
    ("retry_chance", 7, three_attempts, [50, 57, 64]),
    ("fear_chance", 7, chances, [57, 50, 50, 50]),
    ("magic_chance", 7, chances, [50, 57, 50, 50]),
    ("trading_chance", 7, chances, [50, 50, 57, 50]),
    ("wisdom_chance", 7, chances, [50, 50, 50, 57]),
    ("peasants_back", 60, brought_back, Goods(peasants=2)),
    ("coins_back", 200, brought_back, Goods(coins=80)),
    ("coins_back", -50, brought_back, NOTHING),
    ("scrolls_back", 50, brought_back, Goods(scrolls=1)),
    ("plunder", 50, lambda reign: brought_back(reign, succeeds=True), PRIZE + Goods(2, 50, 1)),
    ("gangs", 1, lambda reign: labours.gangs(reign.realm), 2),
    ("gangs", -5, lambda reign: labours.gangs(reign.realm), 1),
    ("labour_percent", 50, a_round_of_farming, 6),
    ("labour_percent", -500, a_round_of_farming, 1),
    ("market_percent", -30, price_of_a_scroll, 7),
    ("market_percent", -500, price_of_a_scroll, 4),
    ("queue", 2, lambda reign: parties.queue_size(reign.realm), 7),
    ("queue", 99, lambda reign: parties.queue_size(reign.realm), 10),
    ("plots", 1, lambda reign: capital.plots(reign.realm), 4),
    ("plots", -9, lambda reign: capital.plots(reign.realm), 1),
]


@pytest.mark.parametrize(("power", "amount", "observe", "expected"), EFFECTS)
def test_what_a_power_does_and_where_it_stops(power, amount, observe, expected):
    assert observe(having(**{power: amount})) == expected


def test_every_power_is_tried_above_and_can_be_told():
    assert {power for power, *_ in EFFECTS} == set(get_args(powers.Power)) == set(powers.PHRASES)
    told = powers.describe({"plots": -2, "gangs": 1, "chance": 0})
    assert told == ["+1 labour gang", "\N{MINUS SIGN}2 plots"]


def test_no_power_changes_a_cost_a_time_or_the_price_of_finishing():
    reign = having(**dict.fromkeys(powers.PHRASES, 50))
    reign.start(first := reign.open[0])
    party = reign.realm.parties[first.id]
    assert reign.ledger[-1].change.goods == -COST
    assert (party.returns_at, odds.price_to_finish("easy", party, 0)) == (30_000, 30)


def skilled_attempts(reign):
    reign.train(fear=10)
    return three_attempts(reign)


def paying_to_finish(reign):
    reign.start(first := reign.open[0])
    return refusal(reign.hasten, first)


def a_fifth_party(reign):
    for each in reign.open[:4]:
        reign.start(each)
    return refusal(reign.start, reign.open[0])


HANDICAPS = {
    "patience": (paying_to_finish, "forbidden_by_edict"),
    "walls": (lambda reign: capital.plots(reign.realm), 1),
    "holidays": (a_round_of_farming, 2),
    "tariffs": (lambda reign: market.price_of(reign.realm, reign.world, "scrolls"), 200),
    "captains": (a_fifth_party, "no_captain"),
    "omens": (skilled_attempts, [66, 62, 58]),
}


@pytest.mark.parametrize("id", edicts.EDICTS)
def test_what_an_edict_does(id):
    observe, expected = HANDICAPS[id]
    assert observe(rich(edicts=[id])) == expected


def test_an_edict_counts_once_and_lasts_one_reign():
    reign = rich([FARM], edicts=["walls", "patience", "walls"])
    assert (reign.realm.power("plots"), edicts.glory(1000, reign.realm.edicts)) == (-2, 1250)
    reign.build("farm")
    reign.win()
    heir, _ = moves.found(reign.world, reign.now, 2, after=reign.realm)
    assert (heir.edicts, heir.powers, heir.buildings, heir.goods) == ([], {}, {}, PLENTY)


def test_a_gift_is_cut_to_what_its_stage_needs_and_is_never_taken_for_another():
    realm, first = rich().realm, wonder.STAGES[0].cost
    begun, entry = wonder.give(wonder.Wonder(), realm, 1, Goods(999, 10, 0), 0)
    assert (entry.change.goods, begun.stages) == (-Goods(first.peasants, 10, 0), 0)
    assert refusal(wonder.give, begun, realm, 1, Goods(peasants=1), 0) == "not_needed"
    assert refusal(wonder.give, begun, realm, 2, BRICKS, 0) == "not_needed"
    assert refusal(wonder.give, begun, poor().realm, 1, BRICKS, 0) == "cannot_afford"
    built, _ = wonder.give(begun, realm, 1, PLENTY, 0)
    assert (built, realm.goods, realm.renown) == (wonder.Wonder(1), PLENTY + -first, 0)


def test_a_finished_wonder_takes_no_more_and_helps_raids_up_to_the_best_chance():
    realm, built = rich().realm, wonder.Wonder()
    realm.goods *= 10
    for stage in range(1, 6):
        built, _ = wonder.give(built, realm, stage, PLENTY, 0)
    assert refusal(wonder.give, built, realm, 6, PLENTY, 0) == "not_needed"
    raid = raids.Raid(1, "cove", 2, 0, bonus=built.raid_bonus)
    assert raid.chance == 7000
    raid.pledges = {"ada": 40}
    assert raid.chance == 9500
