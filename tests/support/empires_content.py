"""A small world for Game of Empires, so that tests of the rules do not hang on the seed's tuning.

On Easy each adventure costs 4 peasants, 10 coins and 2 scrolls, which is what labours yield.
"""

from chalicelib import clock
from chalicelib.games.empires import store
from chalicelib.games.empires.rules import moves
from chalicelib.games.empires.rules.content import (
    LEVELS,
    NOTHING,
    SKILLS,
    Adventure,
    Answer,
    Building,
    Dilemma,
    Goods,
    Reward,
    Storey,
    World,
)
from tests.support.checks import ok
from tests.support.empires import Reign, found, realm_of

COST, PRIZE, PLENTY = Goods(4, 100, 2), Goods(1, 50, 0), Goods(1000, 100_000, 1000)
BRICKS = Goods(coins=10)


def adventure(level, number):
    times, id = LEVELS.index(level) + 1, f"{level}-{number}"
    weights = {skill: 80 if skill == SKILLS[number % 4] else 20 for skill in SKILLS}
    seconds = (30 + 15 * number) * times
    return Adventure(id, id, "", COST * times, Reward(PRIZE * times), weights, seconds, "", "", "")


def building(id, *levels, skill=None, after=0, points=0, cost=BRICKS):
    storeys = [Storey(cost * n, powers, after, points) for n, powers in enumerate(levels, 1)]
    return Building(id, id.title(), "", id, skill, storeys)


def answer(cost=NOTHING, gain=NOTHING, skill=None, points=0, **powers):
    return Answer("So be it", "It was so.", cost, Reward(gain), powers, skill, points)


def dilemma(id, *answers, level="easy", follows=None):
    return Dilemma(id, id.title(), "", "", level, follows, list(answers) or [answer()])


BUILDINGS = [
    building("farm", {"peasants_a_minute": 1}, {"peasants_a_minute": 3, "store_hours": 2}),
    building("mint", {"coins_a_minute": 7, "scrolls_a_minute": 1}, {"coins_a_minute": 20}),
    building("barracks", {"gangs": 1}, {"gangs": 2, "labour_percent": 50}),
    building("hospice", {"peasants_back": 50, "coins_back": 30, "scrolls_back": 90, "plunder": 25}),
    building("college", {"retry_chance": 5, "first_chance": 3, "chance": 2, "fear_chance": 4}),
    building("bazaar", {"market_percent": -30, "queue": 2, "plots": 1}, skill="trading", points=2),
]
DILEMMAS = [
    dilemma("egg", answer(gain=PRIZE), answer(cost=BRICKS, coins_a_minute=2)),
    dilemma("drake", answer(labour_percent=25), answer(gangs=-1), follows=("egg", 2)),
    dilemma("feast", answer(), answer(gain=COST, skill="fear", points=3)),
    dilemma("flood", answer(store_hours=1), answer(cost=COST, chance=5)),
    dilemma("pirates", answer(gain=COST), answer(plots=1), level="medium"),
]


def small(buildings=BUILDINGS, dilemmas=DILEMMAS, adventures=6, start=COST * 3):
    levels = {level: [adventure(level, n) for n in range(adventures)] for level in LEVELS}
    return World(Reward(start, points=10), levels, buildings, {each.id: each for each in dilemmas})


def rich(buildings=(), dilemmas=(), edicts=(), **shape):
    return Reign(1, small(list(buildings), dilemmas, start=PLENTY, **shape), edicts)


def poor(buildings=(), start=NOTHING):
    return Reign(1, small(list(buildings), [], start=start))


def having(adventures=6, **powers):
    """Return a rich reign with one building, which has these powers."""
    reign = rich([building("hall", powers)], adventures=adventures)
    reign.build("hall")
    return reign


def found_on(api, world, edicts=()):
    """Found a realm, begin its next reign on this content, and return its view."""
    found(api)
    saved = store.require(ok(api.get("/api/me"))["id"])
    saved.content_version = store.WORLDS.add(world)
    saved.realm.won_at = now = clock.now_ms()
    saved.realm, entries = moves.found(world, now, 1, after=saved.realm, edicts=edicts)
    store.save((saved, entries))
    return realm_of(api)
