"""Measures the dungeon's balance, for docs/contributors/dungeon.md.

python -m tests.support.dungeon_balance [RUNS [ROW...]]   prints the figures
python -m tests.support.dungeon_balance learn [RUNS]      rewrites the planner's tastes
"""

import json
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules import creation, moves, sheet
from chalicelib.games.dungeon.rules.versions import VERSIONS
from tests.support import dungeon_bots
from tests.support.dungeon import Sight, dungeon
from tests.support.dungeon_bots import Planner

CLASSES = list(sheet.CLASSES)
PRACTICE = 1_000_000
"""The first seed of the runs that the planner learns from, far from those that measure it."""
ROLLS_MADE = 5000
"""The rolls that all runs draw theirs from, since rolling takes longer than playing."""


class Trial(NamedTuple):
    planner: Planner | None = Planner()
    tier: int = 0
    rolls: int = 0
    """How many characters it rolls to take the best. With none, it has even scores."""


class Outcome(NamedTuple):
    hero_class: str
    depth: int
    checkpoint: bool
    won: bool
    score: int
    moves: int
    boons: list[str]
    picks: list[str]
    scores: tuple[int, ...]


TRIALS = {
    "naive": Trial(None),
    "planner": Trial(),
    "top-tier": Trial(tier=5),
    "random-doors": Trial(Planner(doors=False)),
    "random-perks": Trial(Planner(perks=False)),
    "never-defends": Trial(Planner(defends=False)),
    "one-roll": Trial(rolls=1),
    "59-rolls": Trial(rolls=59),
}


def scores_of(stats):
    return tuple(getattr(stats, name) for name in stats.__struct_fields__)


@cache
def nth_roll(number):
    return creation.roll(SealedDice(f"roll {number}"), VERSIONS[max(VERSIONS)])[0]


def best_roll(seed, hero_class, rolls):
    """Return the scores that the class has learnt to value most, of so many rolls."""
    weights = dungeon_bots.TASTES[hero_class].get("scores")
    rolled = [nth_roll(number) for number in Random(seed).sample(range(ROLLS_MADE), rolls)]
    if rolls == 1:
        return rolled[0]
    return max(rolled, key=lambda s: sum(map(float.__mul__, weights, map(float, scores_of(s)))))


def play(seed, trial):
    hero_class, chance, picks = CLASSES[seed % len(CLASSES)], Random(seed), []
    stats = best_roll(seed, hero_class, trial.rolls) if trial.rolls else creation.EVEN
    keys, handicaps = (f"rooms {seed}", f"dice {seed}"), dungeon().tiers[: trial.tier]
    run, _ = creation.new_run("Bot", creation.EVEN, *keys, handicaps=handicaps)
    run.hero.stats = stats
    moves.play(run, dungeon(), f"become:{hero_class}")
    while run.status == "active":
        sight = Sight(run)
        move = trial.planner.choose(sight, chance) if trial.planner else dungeon_bots.naive(sight)
        if move.startswith(("perk", "relic")):
            picks.append((move[0], sight.options[move].label))
        moves.play_option(run, dungeon(), sight.options[move])
    boons = [boon.name for boon in run.hero.perks + run.hero.relics]
    won = run.status == "escaped"
    return Outcome(
        hero_class,
        run.depth,
        run.depth > 1,
        won,
        run.score,
        run.moves,
        boons,
        picks,
        scores_of(stats),
    )


def outcomes(trial, count, first=0):
    with ProcessPoolExecutor() as pool:
        seeds = range(first, first + count)
        return list(pool.map(partial(play, trial=trial), seeds, chunksize=50))


def share(results, field):
    return fmean(getattr(each, field) for each in results)


def by_class(results):
    return {name: [each for each in results if each.hero_class == name] for name in CLASSES}


def commonest(wins):
    ((name, count),) = Counter(boon for each in wins for boon in each.boons).most_common(1)
    return f"{name} {count / len(wins):.1%}"


def report(name, results):
    classes = "; ".join(f"{share(each, 'won'):.1%}" for each in by_class(results).values())
    deaths = sorted(Counter(each.depth for each in results if not each.won).items())
    print(
        f"{name}: checkpoint {share(results, 'checkpoint'):.1%}, boss {share(results, 'won'):.1%}"
    )
    print(f"  by class {classes}; deaths by depth {deaths}", flush=True)
    if name == "planner":
        wins = [each for each in results if each.won]
        lengths = [each.moves for each in wins]
        print(f"  score {share(wins, 'score'):.0f}; moves: mean {fmean(lengths):.0f},", end=" ")
        print(f"99th centile {quantiles(lengths, n=100)[-1]:.0f}, most {max(lengths)}")
        print(f"  in most wins: {commonest(wins)};", *map(commonest, by_class(wins).values()))


def tastes(results):
    """Return how each pick changed the chance of winning, against others at that point of a run."""
    at_point, lifts = defaultdict(list), defaultdict(list)
    for each in results:
        made = Counter()
        for kind, name in each.picks:
            made[kind] += 1
            at_point[kind, made[kind]].append((name, each.won))
    for picks in at_point.values():
        usual = fmean(won for _, won in picks)
        for name, won in picks:
            lifts[name].append(100 * (won - usual))
    learnt = {name: round(fmean(lift), 1) for name, lift in lifts.items()}
    return dict(sorted(learnt.items(), key=lambda pair: -pair[1]))


def score_weights(results, rounds=200):
    """Fit the chance of winning to the four scores, by least squares."""
    means = [fmean(each.scores[at] for each in results) for at in range(4)]
    rows = [[score - mean for score, mean in zip(e.scores, means, strict=True)] for e in results]
    moments = [[fmean(row[a] * row[b] for row in rows) for b in range(4)] for a in range(4)]
    gains = [fmean(row[a] * e.won for row, e in zip(rows, results, strict=True)) for a in range(4)]
    weights = [0.0] * 4
    for at in list(range(4)) * rounds:  # Gauss-Seidel
        others = sum(moments[at][b] * weights[b] for b in range(4) if b != at)
        weights[at] = (gains[at] - others) / moments[at][at]
    return [round(100 * weight, 2) for weight in weights]


def learn(count):
    results = outcomes(Trial(Planner(perks=False, relics=False), rolls=1), count, PRACTICE)
    learnt = {
        name: {"scores": score_weights(own), **tastes(own)}
        for name, own in by_class(results).items()
    }
    rows = ",\n".join(f'  "{name}": {json.dumps(own)}' for name, own in learnt.items())
    dungeon_bots.TASTES_FILE.write_text(f"{{\n{rows}\n}}\n")


def main(first="10000", *rest):
    if first == "learn":
        learn(int(rest[0]) if rest else 30_000)
        return
    for name in rest or TRIALS:
        report(name, outcomes(TRIALS[name], int(first)))


if __name__ == "__main__":
    main(*sys.argv[1:])
