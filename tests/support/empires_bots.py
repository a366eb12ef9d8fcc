"""Rulers that play a reign from what a player sees. None pays to finish an adventure."""

from random import Random
from typing import NamedTuple

from chalicelib.games.empires.rules import capital, dilemmas, income, labours, market, parties
from chalicelib.games.empires.rules.content import NOTHING, RESOURCES, SKILLS, Goods
from tests.support.empires import Reign

MOST_LABOUR_ORDERS = 10
GLUT = 0.2
"""Of what a level's adventures cost."""
FORESIGHT_MS = 5 * 60_000
LOOKS_EVERY_S = 60
VISIT_HOURS = (8, 13, 20)
VISIT_S = 300
WORTH = Goods(peasants=60, coins=1, scrolls=95)
"""In tenths of a coin, by what labours yield."""
WORTH_OF_A_POINT = 700
WORTH_OF_POWERS = {
    "peasants_a_minute": 3000, "coins_a_minute": 500, "scrolls_a_minute": 4500, "chance": 700,
    "first_chance": 450, "retry_chance": 300, "labour_percent": 120, "plunder": 250,
    "peasants_back": 50, "market_percent": -20,
    **{f"{skill}_chance": 180 for skill in SKILLS},
}  # fmt: skip


class Plan(NamedTuple):
    skills: tuple[str, ...]
    """Points are shared evenly among these."""
    builds: tuple[str, ...] | None
    """A building for each level to raise, in order. With None, it builds and sets out at random."""


def worth(goods):
    return goods.peasants * WORTH.peasants + goods.coins + goods.scrolls * WORTH.scrolls


class Ruler:
    def __init__(self, seed, plan, edicts=()):
        self.reign, self.plan, self.whim = Reign(seed, edicts=edicts), plan, Random(seed)
        self.realm, self.world = self.reign.realm, self.reign.world
        self.buildings = {each.id: each for each in self.world.buildings}
        self.labour_orders = 0

    def rule(self):
        """Watch a whole reign, and act whenever something returns, or else once a minute."""
        for _ in range(20_000):
            if self.realm.won_at is not None:
                return self
            self.act()
            self.reign.wait_for_news(LOOKS_EVERY_S)
        raise AssertionError(f"stuck on {self.realm.level}")

    def visit(self):
        """Come three times a day, and return for each visit whether there was something new."""
        news, known = [], set()
        for day in range(30):
            for hour in VISIT_HOURS:
                self.reign.wait((day * 24 + hour - VISIT_HOURS[0]) * 3600 - self.reign.now / 1000)
                if self.realm.won_at is not None:
                    return news
                news.append(bool(self.decisions() - known))
                leaves_at = self.reign.now + VISIT_S * 1000
                while self.reign.now < leaves_at and self.realm.won_at is None:
                    self.act()
                    known |= self.decisions()
                    self.reign.wait_for_news(min(30, (leaves_at - self.reign.now) / 1000))
                self.fill_the_queue()
        raise AssertionError(f"stuck on {self.realm.level}")

    def decisions(self):
        """Name each waiting dilemma, unplaced point, and building that could be raised now."""
        raisable = {(each.id, capital.level_of(self.realm, each)) for each in self.raisable()}
        points = {("points", self.reign.now)} if self.realm.points else set()
        return {*self.realm.dilemmas, *raisable, *points}

    def act(self):
        while self.realm.points:
            self.reign.train(**{min(self.plan.skills, key=self.realm.skills.get): 1})
        for id in list(self.realm.dilemmas):
            self.reign.decide(id, self.best_answer(self.world.dilemmas[id]))
        if self.plan.builds is None:
            self.spend_at_random()
        else:
            self.spend_by_plan()
        self.set_labours()

    def best_answer(self, dilemma):
        left = 1 - self.realm.completed(self.world) / len(self.world.adventures)

        def value(answer):
            lasting = sum(WORTH_OF_POWERS.get(power, 0) * n for power, n in answer.powers.items())
            points = answer.gain.points + sum(answer.gain.skills.values())
            goods = worth(answer.gain.goods + -answer.cost)
            return goods + (lasting + points * WORTH_OF_A_POINT) * left

        open_now = [
            (value(answer), number)
            for number, answer in enumerate(dilemma.answers, 1)
            if self.reign.affords(answer) and not dilemmas.lacking(self.realm, answer)
        ]
        return max(open_now)[1]

    def raisable(self):
        return [
            each
            for each in self.world.buildings
            if not capital.lacking(self.realm, self.world, each)
            and self.reign.affords(capital.next_storey(self.realm, each))
        ]

    def spend_at_random(self):
        choices = [*self.reign.open, *self.raisable()]
        self.whim.shuffle(choices)
        for choice in choices:
            if choice.id not in self.buildings:
                self.set_out(choice)
            elif choice in self.raisable():
                self.reign.build(choice.id)

    def spend_by_plan(self):
        while (building := self.next_building()) and self.pay_for(
            capital.next_storey(self.realm, building).cost
        ):
            self.reign.build(building.id)
        saving = capital.next_storey(self.realm, building).cost if building else NOTHING
        for adventure in self.by_promise():
            if not parties.has_a_captain(self.realm):
                break
            if not self.pay_for(adventure.cost + saving * bool(self.realm.parties)):
                break
            self.reign.start(adventure)

    def next_building(self):
        """Return the first of the plan that is open and not yet raised."""
        levels = {}
        for id in self.plan.builds:
            levels[id], building = levels.get(id, 0) + 1, self.buildings[id]
            is_next = capital.level_of(self.realm, building) == levels[id] - 1
            if is_next and not capital.lacking(self.realm, self.world, building):
                return building
        return None

    def by_promise(self):
        """Put quick returns first while poor, and long journeys first once there is enough."""
        choices = self.reign.open
        needed = sum((each.cost for each in choices), NOTHING)
        flowing = income.streams(self.realm, self.world)
        soon = self.realm.goods + income.brought_by(flowing, self.reign.now + FORESIGHT_MS)
        if worth(soon) > worth(needed) * 0.6:
            return sorted(choices, key=lambda each: -each.seconds / self.reign.chance(each))

        def promise(each):
            points = each.reward.points + sum(each.reward.skills.values())
            prize = worth(each.reward.goods) + points * worth(each.cost) * 0.6
            return (self.reign.chance(each) * prize / worth(each.cost) - 0.3) / each.seconds**0.3

        return sorted(choices, key=promise, reverse=True)

    def pay_for(self, cost):
        """Return whether it can be paid, buying what is missing if there are coins to spare."""
        held = self.reign.holdings
        missing = held.short_of(cost)
        if missing == NOTHING or missing.coins:
            return missing == NOTHING
        price = sum(
            missing[name] * market.price_of(self.realm, self.world, name)
            for name in ("peasants", "scrolls")
        )
        if held.coins < cost.coins + price:
            return False
        self.reign.buy(missing.peasants, missing.scrolls)
        return self.reign.holdings.short_of(cost) == NOTHING  # the queue may have taken it

    def set_out(self, adventure):
        if parties.has_a_captain(self.realm) and self.pay_for(adventure.cost):
            self.reign.start(adventure)

    def set_labours(self):
        """Move a gang to what is scarcest once its own work has made a glut.

        A planner's last order is for coins, which buy the rest. The random ruler has no such limit.
        """
        working = [labour.resource for labour in self.realm.labours]
        if len(working) == len(RESOURCES):
            return
        needed, held = self.world.costs[self.realm.level], self.reign.holdings
        made = income.production(self.realm) * 5
        plenty = {name: (held[name] + made[name]) / needed[name] for name in RESOURCES}
        wanted = min((name for name in RESOURCES if name not in working), key=plenty.get)
        idle = len(working) < labours.gangs(self.realm)
        spared = None if idle else max(working, key=plenty.get)
        if self.plan.builds is not None and self.labour_orders >= MOST_LABOUR_ORDERS - 1:
            if "coins" in working or self.labour_orders == MOST_LABOUR_ORDERS:
                return
            wanted = "coins"
        if idle or plenty[spared] > plenty[wanted] + GLUT:
            self.reign.keep_at(wanted, spared)
            self.labour_orders += 1

    def fill_the_queue(self):
        unfinished = [id for id, site in self.realm.sites.items() if not site.complete]
        for id in unfinished:
            if len(self.realm.queue) < parties.queue_size(self.realm):
                self.reign.enqueue(id, retry=True)
