"""A realm with its own clock and dice, bots that rule it, and the same over HTTP."""

import random
from functools import cache

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.dice import Dice
from chalicelib.games.empires import store
from chalicelib.games.empires.rules import market, moves, odds, time_passing
from chalicelib.games.empires.rules.content import NOTHING, RESOURCES, SKILLS, Goods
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


class Reign:
    def __init__(self, seed=1, content=None):
        self.now, self.dice, self.world = 0, Dice(seed), content or world()
        self.realm, self.ledger = moves.found(self.world, self.now, seed)

    @property
    def open(self):
        realm = self.realm
        return [
            adventure
            for adventure in self.world.levels[realm.level]
            if not realm.sites[adventure.id].complete and adventure.id not in realm.parties
        ]

    def affords(self, adventure):
        return self.realm.goods.short_of(adventure.cost) == NOTHING

    def chance(self, adventure):
        return odds.chance(self.realm.level, self.realm.skills, adventure) / 10_000

    def train(self, **added):
        self.ledger += moves.train(self.realm, added, self.now)

    def start(self, adventure, dice=None):
        self.ledger += moves.start(
            self.realm, self.world, adventure.id, self.now, dice or self.dice
        )

    def hasten(self, adventure, **limits):
        self.ledger += moves.hasten(self.realm, self.world, adventure.id, self.now, **limits)

    def buy(self, peasants=0, scrolls=0):
        self.ledger += market.buy(self.realm, self.world, peasants, scrolls, self.now)

    def labour(self, resource):
        moves.begin_labour(self.realm, self.world, resource, self.now)

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        self.ledger += time_passing.settle(self.realm, self.world, self.now)

    def wait_for_news(self):
        ends = [party.returns_at for party in self.realm.parties.values()]
        self.wait((min([*ends, self.realm.labour.ends_at]) - self.now) / 1000)


def rule(seed, skills=SKILLS, *, sensibly=True):
    """A whole reign, with points shared among these skills. It never pays to finish."""
    reign, whim = Reign(seed), random.Random(seed)
    realm = reign.realm
    for _ in range(5000):
        if realm.won_at is not None:
            return reign
        while realm.points:
            reign.train(**{min(skills, key=realm.skills.get): 1})
        choices = reign.open
        whim.shuffle(choices)
        wanted = whim.choice(RESOURCES)
        if sensibly and choices:
            usual = {name: sum(each.cost[name] for each in choices) for name in RESOURCES}
            wanted = min(RESOURCES, key=lambda name: realm.goods[name] / usual[name])
            choices.sort(key=lambda each: -_promise(reign, each, usual))
        for adventure in choices:
            if reign.affords(adventure):
                reign.start(adventure)
        if not realm.labour:
            reign.labour(wanted)
        reign.wait_for_news()
    raise AssertionError(f"reign {seed} is stuck on {realm.level}")


def _promise(reign, adventure, usual):
    """Expected return on the cost for the time it takes, counting scarce resources as dearer."""

    def worth(goods):
        return sum(goods[n] / (reign.realm.goods[n] + usual[n] / 10) for n in RESOURCES)

    return (
        reign.chance(adventure)
        * worth(adventure.reward.goods)
        / (worth(adventure.cost) * adventure.seconds**0.5)
    )


def found(api, **body):
    return ok(api.post("/api/empires/realm", json=body), 201)


def realm_of(api):
    return ok(api.get("/api/empires/realm"))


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
