import json
import random
from collections import Counter
from pathlib import Path

from chalicelib.games.cybertyper.rules import tuning
from chalicelib.games.cybertyper.rules.falling import advance
from chalicelib.games.cybertyper.rules.keys import press
from chalicelib.games.cybertyper.rules.versions import VERSIONS, Rules
from tests.support.twins import line, twin
from tests.support.typer import Game
from tests.support.versions import NEXT_RULES, for_twin

SCRIPT = Path(__file__).with_name("typer_twin.ts")
LETTERS = "abcé𝒳"  # few, so that words share beginnings; the last is two UTF-16 units
BATCH = 50
EVERY_RULES = [*VERSIONS.values(), NEXT_RULES["cybertyper"]]


def played(seed):
    """A run by a typist of some speed and sloppiness, who tires."""
    chance = random.Random(seed)
    level, overdrive = chance.randint(1, 3), chance.random() < 0.4
    words = [
        ("".join(chance.choices(LETTERS, k=chance.randint(1, 7))), chance.randint(1, 60))
        for _ in range(chance.choice([1, 3, 40, 200]))
    ]
    rules = EVERY_RULES[seed % len(EVERY_RULES)]
    game = Game(level, words, overdrive=overdrive, seed=chance.getrandbits(32), rules=rules)
    about = {"level": level, "overdrive": overdrive, "seed": game.run.dice.state, "words": words}
    pace, sloppiness = chance.randint(2, 30), chance.choice([0, 0.05, 0.3])
    wakes, tires = chance.choice([0, 0, 800]), chance.randint(300, 3500)
    game.wait(wakes)
    while game.run.tick < tires and not game.wait(chance.randint(0, pace)).run.over:
        typed = game.run.typed
        word = next((w.text for w in game.run.falling if w.text.startswith(typed)), None)
        if chance.random() < sloppiness:
            game.type(chance.choice([*LETTERS, "\n", "\b", "a" * 40]))
        elif word or typed:
            game.type((word + "\n")[len(typed)] if word else chance.choice("\b\b\n"))
    return about | {"rules": for_twin(rules), "log": game.wait(chance.choice([0, 2000])).log}


def states(about, seen):
    game = Game(about["level"], about["words"], overdrive=about["overdrive"], seed=about["seed"])
    run, log = game.run, about["log"]
    run.rules = Rules(*about["rules"].values())

    def noted(events):
        seen.update(event.kind for event in events)
        return line(run, events)

    def wait(until):
        while run.tick < until and not run.over:
            yield noted(advance(run, game.word_at))

    for key, gap in zip(log["keys"], log["gaps"], strict=True):
        yield from wait(run.tick + gap)
        yield noted(press(run, key))
    yield from wait(log["ticks"])
    seen["lost"] += run.over


def test_the_twins_agree_at_every_tick(full):
    seen = Counter()
    for first in range(0, 1000 if full else 100, BATCH):
        runs = {seed: played(seed) for seed in range(first, first + BATCH)}
        with twin(SCRIPT, list(runs.values())) as printed:
            printed.readline()
            for seed, about in runs.items():
                for state in states(about, seen):
                    assert printed.readline() == state, f"run {seed}"
    kinds = ["spawn", "hit", "wrong", "slip", "burst", "land", "fever", "wave", "lost"]
    assert all(seen[kind] >= 10 for kind in kinds), seen


def test_the_twins_have_the_same_numbers():
    with twin(SCRIPT, []) as printed:
        theirs = json.loads(printed.readline())
    levels = {int(n): tuple(level.values()) for n, level in theirs["LEVELS"].items()}
    ours = {name: value for name, value in vars(tuning).items() if name.isupper()}
    assert theirs | {"LEVELS": levels} == ours | {
        "VERSIONS": {str(n): for_twin(rules) for n, rules in VERSIONS.items()}
    }
