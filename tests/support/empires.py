"""A realm with its own clock and dice, and the same over HTTP."""

from functools import cache, partial

import pytest

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.dice import Dice
from chalicelib.games.empires import store
from chalicelib.games.empires.rules import (
    capital,
    dilemmas,
    income,
    labours,
    market,
    moves,
    odds,
    parties,
    time_passing,
)
from chalicelib.games.empires.rules.content import NOTHING, RESOURCES, Goods
from chalicelib.problems import Problem
from tests.support.checks import ok

ALLIANCE = "/api/empires/alliance"
EVEN = {"fear": 3, "magic": 2, "trading": 3, "wisdom": 2}


@cache
def world():
    return seeding.check([project.root() / "seed/empires/easy.json"])[0].content


class Loaded:
    """Dice that always succeed, or always fail."""

    def __init__(self, succeeds):
        self.succeeds = succeeds

    def below(self, limit):
        return 0 if self.succeeds else limit - 1


def refusal(move, *arguments, **named):
    with pytest.raises(Problem) as refused:
        move(*arguments, **named)
    return refused.value.code


class Reign:
    def __init__(self, seed=1, content=None, edicts=()):
        self.now, self.dice, self.world = 0, Dice(seed), content or world()
        self.realm, self.ledger = moves.found(self.world, self.now, seed, edicts=edicts)

    @property
    def open(self):
        realm = self.realm
        return [
            adventure
            for adventure in self.world.levels[realm.level]
            if not realm.sites[adventure.id].complete and adventure.id not in realm.parties
        ]

    @property
    def holdings(self):
        return self.realm.goods + income.brought_by(
            income.streams(self.realm, self.world), self.now
        )

    def affords(self, thing):
        return self.holdings.short_of(thing.cost) == NOTHING

    def chance(self, adventure):
        return odds.chance_for(self.realm, adventure) / 10_000

    def book(self):
        self.ledger += income.book(self.realm, self.world, self.now)

    def order(self, move, *arguments, **named):
        self.book()  # first, since a refusal would lose the entry
        made = partial(move, self.realm, *arguments, **named)
        self.ledger += moves.order(self.realm, self.world, self.now, made)

    def train(self, **added):
        self.order(moves.train, added, self.now)

    def start(self, adventure, dice=None):
        self.order(moves.start, self.world, adventure.id, self.now, dice or self.dice)

    def hasten(self, adventure, **limits):
        self.order(moves.hasten, self.world, adventure.id, self.now, **limits)

    def enqueue(self, id, *, retry=False):
        self.order(parties.enqueue, self.world, id, self.dice, retry=retry)

    def buy(self, peasants=0, scrolls=0):
        self.order(market.buy, self.world, peasants, scrolls, self.now)

    def labour(self, resource):
        self.order(labours.begin, self.world, resource, self.now)

    def keep_at(self, resource, instead_of=None):
        self.order(labours.keep_at, self.world, resource, self.now, instead_of)

    def stop(self, resource):
        self.order(labours.stop, self.world, resource)

    def build(self, id):
        self.order(capital.build, self.world, id, self.now)

    def pull_down(self, id):
        self.order(capital.pull_down, self.world, id, self.now)

    def decide(self, id, answer):
        self.order(dilemmas.decide, self.world, id, answer, self.now)

    def attempt(self, adventure, *, succeeds=True):
        self.start(adventure, Loaded(succeeds))
        self.wait(adventure.seconds)

    def complete(self, count):
        for _ in range(count):
            self.attempt(self.open[0])

    def win(self):
        """Win by luck and labours alone."""
        while self.realm.won_at is None:
            while not self.affords(first := self.open[0]):
                self.keep_at(max(RESOURCES, key=self.holdings.short_of(first.cost).__getitem__))
                self.wait(3600)
            self.attempt(first)

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        self.ledger += time_passing.settle(self.realm, self.world, self.now)

    def wait_for_news(self, at_most=3600):
        at = time_passing.next_change_at(self.realm, self.world, self.now) or income.NEVER
        self.wait(min(at_most, (at - self.now) / 1000))


def found(api, **body):
    return ok(api.post("/api/empires/realm", json=body), 201)


def realm_of(api):
    return ok(api.get("/api/empires/realm"))


def overwrite(api, **fields):
    """Set fields of the player's saved realm."""
    saved = store.require(ok(api.get("/api/me"))["id"])
    for name, value in fields.items():
        setattr(saved.realm, name, value)
    store.save((saved, []))


def act(api, action, verb="start", **options):
    return api.post(f"/api/empires/actions/{action['id']}/{verb}", **options)


def ally(founder, *others):
    """Found an alliance, seat the others in this order, and return its id."""
    id = ok(founder.post(ALLIANCE))["alliance"]["id"]
    for api in others:
        ok(api.post(ALLIANCE, json={"id": id}))
    return id


def alliance_of(api):
    return ok(api.get(ALLIANCE))["alliance"]


def call_raid(api, size=2, number=1):
    return api.post(f"{ALLIANCE}/raid", json={"number": number, "target": "cove", "size": size})


def pledge(api, number=1):
    return api.post(f"{ALLIANCE}/raid/join", json={"number": number})


def chronicle(api):
    entries, query = [], {"limit": 200}
    while query.get("before", True):
        page = ok(api.get("/api/empires/chronicle", params=query))
        entries += page["entries"]
        query["before"] = page["next"]
    return entries


def assert_ledger_adds_up(api):
    realm, changes = realm_of(api), [entry["change"] for entry in chronicle(api)]
    for part in ("resources", "skills"):
        for name, held in realm[part].items():
            assert round(sum(change[part][name] for change in changes), 1) == held >= 0
    assert sum(change["skill_points"] for change in changes) == realm["skill_points"] >= 0


def assert_it_takes_orders_and_has_no_capital(api, clock):
    """Check a reign that began before there were buildings."""
    before = ok(api.post("/api/empires/labours/coins/start", json={"repeat": True}))
    assert (before["buildings"], before["dilemmas"]) == ([], [])
    idle = next(action for action in before["actions"] if action["status"] == "available")
    ok(act(api, idle, "queue"))
    clock.advance(days=1)
    after = realm_of(api)
    assert (after["queue"], after["dilemmas"]) == ([], [])
    assert after["resources"]["coins"] > 10_000
    assert ok(api.get("/api/empires/story"))["milestones"][0]["kind"] == "founded"


def complete(api, clock, leaving=0):
    """Play the current level through the API until only so many adventures are left."""
    level = (realm := realm_of(api))["level"]
    while realm["level"] == level:
        left = [action for action in realm["actions"] if action["status"] == "available"]
        if len(left) <= leaving:
            break
        for action in left[: len(left) - leaving]:
            act(api, action)
        api.post(
            f"/api/empires/labours/{max(RESOURCES, key=lambda n: left[0]['missing'][n])}/start"
        )
        clock.advance(minutes=20)
        realm = realm_of(api)
    return realm


def one_adventure_short_of_the_end_of(level, api):
    saved = store.require(ok(api.get("/api/me"))["id"])
    time_passing.open_level(saved.realm, world(), level)
    for site in list(saved.realm.sites.values())[1:]:
        site.complete = True
    saved.realm.goods += Goods(500, 50_000, 500)
    store.save((saved, []))
    ok(act(api, realm_of(api)["actions"][0]))
