"""Measures the balance of Game of Empires, for docs/contributors/empires.md.

python -m tests.support.empires_balance [REIGNS]          prints the figures
python -m tests.support.empires_balance search [REIGNS]   looks for better plans
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

from chalicelib.games.empires.rules.content import SKILLS
from tests.support.empires import world
from tests.support.empires_bots import Plan, Ruler

PRACTICE = 1_000_000
"""The first seed of the reigns that plans are searched on, far from those that measure them."""
BUILDS = {
    "fear": "farms keep scouts barracks barracks barracks hospice keep keep",
    "magic": "scouts alchemist alchemist farms observatory alchemist observatory observatory",
    "trading": "bazaar bazaar bank bazaar bank scriptorium farms scouts hospice bank",
    "wisdom": "mint farms stewards stewards college stewards college",
}
PLANS = {skill: Plan((skill,), tuple(builds.split())) for skill, builds in BUILDS.items()}


def watched(seed, plan):
    """Return a reign's minutes, and its labour orders."""
    ruler = Ruler(seed, plan).rule()
    return ruler.realm.won_at / 60_000, ruler.labour_orders


def at_random(seed):
    return watched(seed, Plan((SKILLS[seed % len(SKILLS)],), None))


def visited(seed):
    """Return a reign's days, up to the visit that finds it won, and which visits had news."""
    ruler = Ruler(seed, PLANS[SKILLS[seed % len(SKILLS)]])
    news = ruler.visit()
    return ruler.reign.now / 86_400_000, news


def report(count):
    with ProcessPoolExecutor() as pool:
        each = partial(pool.map, chunksize=10)
        players = {skill: partial(watched, plan=plan) for skill, plan in PLANS.items()}
        for name, play in {**players, "at random": at_random}.items():
            minutes, orders = zip(*each(play, range(count)), strict=True)
            print(f"{name}: {fmean(minutes):.1f} min, at most {max(orders)} labour orders")
        days, news = zip(*each(visited, range(count)), strict=True)
    visits = [new for reign in news for new in reign]
    print(f"visiting: {fmean(days):.1f} days, at most {max(days):.1f};", end=" ")
    print(f"{len(visits) / count:.1f} visits, {fmean(visits):.1%} with something new")


def improved(skill, count, tries=40):
    """Climb from the skill's plan, by adding, dropping or moving one level at a time."""
    ids = [each.id for each in world().buildings if each.skill in (None, skill)]
    whim, seeds = Random(skill), range(PRACTICE, PRACTICE + count)

    def minutes(builds):
        return fmean(watched(seed, Plan((skill,), tuple(builds)))[0] for seed in seeds)

    best = minutes(PLANS[skill].builds), list(PLANS[skill].builds)
    for _ in range(tries):
        builds, change = list(best[1]), whim.choice(["add", "add", "drop", "move"])
        id = whim.choice(ids) if change == "add" else builds.pop(whim.randrange(len(builds)))
        if change != "drop" and builds.count(id) < 3:
            builds.insert(whim.randint(0, len(builds)), id)
        best = min(best, (minutes(builds), builds))
    return f'"{skill}": "{" ".join(best[1])}",  # {best[0]:.1f} min'


def main(first="1000", count="60"):
    if first != "search":
        report(int(first))
        return
    with ProcessPoolExecutor() as pool:
        print(*pool.map(partial(improved, count=int(count)), SKILLS), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
