import copy
import itertools
import math
from decimal import Decimal

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant
from hypothesis.stateful import rule as step

from chalicelib.dice import Dice
from chalicelib.games.empires.rules import labours, lands, moves, odds
from chalicelib.games.empires.rules.content import LEVELS, NOTHING, RESOURCES, SKILLS, Goods
from chalicelib.games.empires.rules.state import Party
from chalicelib.problems import Problem
from tests.support.empires import EVEN, Loaded, Reign, refusal, world
from tests.support.empires_content import BUILDINGS, small


def test_sixty_adventures_each_have_their_own_words():
    assert [len(world().levels[level]) for level in LEVELS] == [20, 20, 20]
    adventures = list(itertools.chain(*world().levels.values()))
    for field in ("title", "story", "success", "failure", "icon"):
        assert len({getattr(each, field) for each in adventures} - {""}) == 60


@pytest.mark.parametrize("succeeds", [True, False])
def test_the_cost_is_spent_either_way_and_only_success_pays(succeeds):
    reign = Reign()
    first, before = reign.open[0], reign.realm.goods
    reign.start(first, Loaded(succeeds))
    reign.wait(first.seconds - 0.001)
    assert (reign.realm.goods, reign.realm.unread) == (before + -first.cost, [])
    reign.wait(0.001)
    assert reign.realm.goods == before + -first.cost + (first.reward.goods if succeeds else NOTHING)
    assert (first in reign.open, reign.realm.renown) == (not succeeds, 15 if succeeds else 0)


@pytest.mark.parametrize(
    ("level", "ms", "tenths"),
    [("easy", 25_000, 25), ("hard", 100_000, 300), ("medium", 1, 2), ("medium", 10_001, 22)],
)
def test_the_price_is_by_the_second_rounded_up(level, ms, tenths):
    assert odds.price_to_finish(level, Party(0, ms, True, 0), 0) == tenths


def test_neither_paying_nor_training_changes_an_outcome():
    for seed in range(40):
        waits, pays = Reign(seed), Reign(seed)
        first = waits.open[0]
        waits.start(first)
        waits.wait(first.seconds)
        pays.start(first)
        pays.train(fear=10)
        pays.hasten(first)
        assert waits.ledger[-1].kind == pays.ledger[-1].kind


def test_a_price_above_the_limit_or_for_another_attempt_is_not_charged():
    reign = Reign()
    first = reign.open[0]
    reign.start(first)
    price = Decimal(first.seconds) / 10
    assert refusal(reign.hasten, first, max_price=price - Decimal("0.01")) == "price_too_high"
    assert refusal(reign.hasten, first, attempt=2) == "not_running"
    reign.hasten(first, attempt=1, max_price=price)
    assert reign.ledger[-2].change.goods == Goods(coins=-first.seconds)


def test_the_dice_deliver_the_chance_that_is_shown():
    reign, successes = Reign(), 0
    reign.train(**EVEN)
    first = reign.open[0]
    for seed in range(4000):
        reign.realm.goods = first.cost
        reign.start(first, Dice(seed))
        successes += reign.realm.parties.pop(first.id).succeeds
    assert successes / 4000 == pytest.approx(reign.chance(first), abs=0.025)


@pytest.mark.parametrize("level", LEVELS)
def test_sites_are_on_land_apart_and_different_for_each_realm(level):
    maps = [lands.place_sites(level, lands.MOST_SITES, Dice(seed)) for seed in range(25)]
    assert len(set(map(tuple, maps))) == 25
    assert not lands.on_land(level, 5, 995)
    for sites in maps:
        assert len(sites) == lands.MOST_SITES
        assert all(lands.on_land(level, *site) for site in sites)
        pairs = itertools.combinations([*sites, lands.LANDS[level].castle], 2)
        assert min(itertools.starmap(math.dist, pairs)) >= lands.SITES_APART


def test_the_starting_resources_pay_for_four_to_six_easy_adventures():
    for order in (1, -1):  # the cheapest first, and the dearest
        reign = Reign()
        for adventure in reign.open[::order]:
            if reign.affords(adventure):
                reign.start(adventure)
        assert 4 <= len(reign.realm.parties) <= 6


@pytest.mark.parametrize(("level", "lowest", "highest"), [("easy", 50, 70), ("medium", 30, 50)])
def test_chances_with_the_starting_points_however_they_are_spent(level, lowest, highest):
    spreads = [s for s in itertools.product(range(11), repeat=4) if sum(s) == 10]
    chances = {
        odds.chance(level, dict(zip(SKILLS, spread, strict=True)), adventure) / 100
        for spread in spreads
        for adventure in world().levels[level]
    }
    assert lowest < min(chances) < max(chances) <= highest


def test_durations_and_the_first_reward():
    assert [max(each.seconds for each in world().levels[lv]) for lv in LEVELS] == [120, 480, 1200]
    for seed in range(30):
        reign = Reign(seed)
        reign.start(reign.open[0])
        reign.labour("coins")
        reign.wait(30)
        assert any(entry.kind in ("success", "labour") for entry in reign.ledger)


def test_a_realm_with_nothing_can_still_go_on():
    reign = Reign()
    reign.realm.goods = NOTHING
    dearest = reign.open[-1]
    assert refusal(reign.start, dearest) == "cannot_afford"
    for resource in RESOURCES * 2:
        reign.labour(resource)
        reign.wait_for_news()
    reign.start(dearest)
    assert dearest.id in reign.realm.parties


def test_a_new_reign_needs_a_win_and_closes_the_books():
    assert refusal(moves.found, world(), 0, 1, after=Reign().realm) == "reign_not_won"
    won = Reign()
    won.win()
    realm, entries = moves.found(world(), won.now, 2, after=won.realm)
    ledger = won.ledger + entries
    assert sum((entry.change.goods for entry in ledger), NOTHING) == Goods(20, 1000, 10)
    assert [entry.number for entry in ledger] == list(range(1, len(ledger) + 1))
    assert (realm.reign, realm.level, realm.renown, realm.points) == (2, "easy", 0, 10)


def test_the_market_sells_for_coins_and_gives_no_credit():
    reign = Reign()
    reign.buy(peasants=2, scrolls=3)
    assert reign.realm.goods == Goods(22, 1000 - 2 * 100 - 3 * 190, 13)
    assert refusal(reign.buy, 0, 2) == "cannot_afford"
    assert refusal(reign.buy) == "invalid_field"


class AnyRuler(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.reign = Reign(content=small())

    def tried(self, move, *arguments, **named):
        self.reign.book()
        before = copy.deepcopy(self.reign.realm)
        try:
            move(*arguments, **named)
        except Problem:
            assert self.reign.realm == before

    def adventure(self, index):
        return self.reign.world.levels[self.reign.realm.level][index]

    @step(indexes=st.lists(st.integers(0, 5), max_size=4))
    def start(self, indexes):
        for index in indexes:
            self.tried(self.reign.start, self.adventure(index))

    @step(limit=st.none() | st.decimals(0, 20, places=1))
    def hasten(self, limit):
        for index in range(6):
            self.tried(self.reign.hasten, self.adventure(index), max_price=limit)

    @step(skill=st.sampled_from(SKILLS), points=st.integers(0, 12))
    def train(self, skill, points):
        self.tried(self.reign.train, **{skill: points})

    @step(verb=st.sampled_from(["labour", "keep_at", "stop"]), resource=st.sampled_from(RESOURCES))
    def labour(self, verb, resource):
        self.tried(getattr(self.reign, verb), resource)

    @step(index=st.integers(0, 5), retry=st.booleans())
    def enqueue(self, index, retry):
        self.tried(self.reign.enqueue, self.adventure(index).id, retry=retry)

    @step(verb=st.sampled_from(["build", "pull_down"]), building=st.sampled_from(BUILDINGS))
    def build(self, verb, building):
        self.tried(getattr(self.reign, verb), building.id)

    @step(answer=st.integers(0, 3))
    def decide(self, answer):
        for id in [*self.reign.realm.dilemmas, "egg"]:
            self.tried(self.reign.decide, id, answer)

    @step(peasants=st.integers(0, 4), scrolls=st.integers(0, 4))
    def buy(self, peasants, scrolls):
        self.tried(self.reign.buy, peasants, scrolls)

    @step(seconds=st.floats(0, 200))
    def wait(self, seconds):
        self.reign.wait(seconds)

    @invariant()
    def the_ledger_adds_up_and_nothing_is_negative(self):
        realm, changes = self.reign.realm, [entry.change for entry in self.reign.ledger]
        assert sum((change.goods for change in changes), NOTHING) == realm.goods
        assert sum(change.points for change in changes) == realm.points
        assert realm.skills == {s: sum(c.skills.get(s, 0) for c in changes) for s in SKILLS}
        assert min(realm.points, *(realm.goods[name] for name in RESOURCES)) >= 0
        assert len(realm.labours) <= labours.gangs(realm)


TestAnyRuler = AnyRuler.TestCase
TestAnyRuler.settings = settings(max_examples=30, stateful_step_count=40)
