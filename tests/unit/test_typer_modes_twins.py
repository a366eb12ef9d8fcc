"""Sprint and Siege, in Python and in TypeScript."""

import json
import random
import string
from collections import Counter
from pathlib import Path

from arcade_ops.bench.typists import Hands
from chalicelib.dice import Dice
from chalicelib.games.cybertyper.rules import meter, sprint
from chalicelib.games.cybertyper.rules.siege import keys, tuning, waves
from chalicelib.games.cybertyper.rules.siege.state import target
from chalicelib.games.cybertyper.rules.versions import VERSIONS, Rules
from tests.support.twins import line, twin
from tests.support.versions import NEXT_RULES, for_twin

SCRIPT = Path(__file__).with_name("typer_modes_twin.ts")
# Few letters make words begin alike; the last of them is two UTF-16 units.
ALPHABETS = ["abé1𝒳", string.ascii_lowercase]
EVERY_RULES = [*VERSIONS.values(), NEXT_RULES["cybertyper"]]


def deck_for(chance):
    letters = chance.choice(ALPHABETS)

    def word():
        return "".join(chance.choices(letters, k=chance.randint(1, 7)))

    size = chance.choice([1, 3, 60, 60])
    return [word() if chance.random() < 0.9 else f"{word()} {word()}" for _ in range(size)]


def begin(about):
    if "lastTick" in about:
        return Hands(sprint.Sprint(about["deck"], about["lastTick"]), sprint.advance, sprint.press)
    rules, dice = Rules(*about["rules"].values()), Dice(about["seed"])
    run = waves.new_siege(about["deck"], dice, rules, taunting=about["taunting"])
    return Hands(run, waves.advance, keys.press)


def right_key(run, chance):
    if isinstance(run, sprint.Sprint):
        word = sprint.word_due(run)
        return (word + chance.choice(" \n"))[len(run.typed)] if word.startswith(run.typed) else "\b"
    if run.offer or not run.enemies:
        return chance.choice("1234")
    return (target(run) or chance.choice(run.enemies)).text[len(run.typed)]


def played(about, chance, ticks):
    """A run by a typist of some sloppiness, who now and then looks away."""
    hands, sloppiness = begin(about), chance.choice([0, 0.05, 0.3])
    while hands.run.tick < ticks and not hands.run.over:
        away = chance.random() < 0.004
        hands.wait_until(hands.run.tick + (500 if away else chance.randint(0, 5)))
        sloppy = chance.random() < sloppiness
        for key in (
            chance.choice([*"abé \n\b", "a" * 20]) if sloppy else right_key(hands.run, chance)
        ):
            hands.type(key)
    return about | {"log": {"ticks": hands.run.tick + 600, "keys": hands.keys, "gaps": hands.gaps}}


def agree(runs):
    """Compares every state, and returns how often each thing was seen."""
    seen = Counter()
    with twin(SCRIPT, runs) as printed:
        printed.readline()
        for number, about in enumerate(runs):
            for state in states(about, seen):
                assert printed.readline() == state, f"run {number}"
    return seen


def states(about, seen):
    hands, log = begin(about), about["log"]
    run, siege = hands.run, "seed" in about

    def noted(events):
        seen.update(event.kind for event in events)
        seen.update(event.enemy.kind for event in events if event.kind == "kill")
        wpm = meter.wpm_tenths(run.meter, run.tick) if siege else sprint.wpm_tenths(run)
        return line([getattr(run, name) for name in run.__slots__[2:]], events, wpm)

    def wait(until):
        while run.tick < until and not run.over:
            yield noted(hands.advance(run))

    yield line(run)
    for key, gap in zip(log["keys"], log["gaps"], strict=True):
        yield from wait(run.tick + gap)
        yield noted(hands.press(run, key))
    yield from wait(log["ticks"])
    seen.update([*getattr(run, "upgrades", []), "over" if run.over else "ended"])


def test_the_twins_agree_at_every_tick_of_a_sprint(full):
    chances = map(random.Random, range(200 if full else 12))
    seen = agree([played({"deck": deck_for(c), "lastTick": 1800}, c, 1800) for c in chances])
    assert seen.keys() == {"key", "slip", "astray", "hit", "wrong", "over"}


def test_the_twins_agree_at_every_tick_of_a_siege(full):
    def siege(seed):
        chance = random.Random(seed)
        rules = for_twin(EVERY_RULES[seed % 5 == 4])
        about = {"deck": deck_for(chance), "seed": chance.getrandbits(32), "rules": rules}
        return played(about | {"taunting": seed % 3 > 0}, chance, 7000)

    seen = Counter()
    for first in range(0, 200 if full else 10, 10):
        seen += agree([siege(seed) for seed in range(first, first + 10)])
    events = "spawn lock shot slip deflect crack kill zap land pulse cleared wave over"
    assert {*events.split(), *tuning.BREEDS, *tuning.UPGRADES} - seen.keys() == set()


def test_the_twins_have_the_same_numbers():
    with twin(SCRIPT, []) as printed:
        theirs = json.loads(printed.readline())
    ours = {name: value for name, value in vars(tuning).items() if name.isupper()}
    ours["BREEDS"] = {kind: for_twin(breed) for kind, breed in tuning.BREEDS.items()}
    del ours["TICKS_PER_SECOND"]
    assert theirs == json.loads(json.dumps(ours))
