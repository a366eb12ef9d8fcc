import json
import random
from dataclasses import fields
from functools import cache
from itertools import cycle, islice, zip_longest
from operator import attrgetter
from pathlib import Path

import msgspec
import pytest

from chalicelib.games.platformer.rules import bodies, replay, setup, step, tuning
from chalicelib.games.platformer.rules.state import World
from chalicelib.games.platformer.rules.versions import VERSIONS
from tests.support.hopper import STAGE_IDS, clearing_logs, played, stages
from tests.support.twins import twin
from tests.support.versions import NEXT_RULES, for_twin

PINS = Path(__file__).parents[1] / "fixtures/pins"
STORED = json.loads((PINS / "platformer-1.json").read_text())
EVERY_NEW_MARK = json.loads((PINS / "platformer-2.json").read_text())
PIECES = [
    "BM?B .... .... .... ####", "BhB? .... .... ..o* ####", ".... ..f. .... .w.. ####",
    ".... .... .... s.sB ####", ".... .... .p.. .[]. ####", ".... ---- .... .S.. ####",
    ".... .... .=.. .... #..#", ".... .... .|.. .... ####", ".... .... .... .... cccc",
    ".... .... .... .C.. IIII", ".... .... .... .... >><<", ".^^. .^^. .^^. .^^. #^^#",
    "...! ...! ...! .K.! ####", "...! ...! ...! .Q.! ####", "M... .... .%X. .%%. ####",
    ".... .... .... .W.. ####", "..D. ..D. ..D. k.D. ####", ".j.. .... ...G ...G #GG#",
    ".TT. .... ..aa A.wa #Aa#", ".... .... .... TsaT ####", "...! ...! ...! .Z.! ####",
    ".... ff.. .... wwws ####", ".... .... .... .~~. ####",
]  # fmt: skip
EVERY_EVENT = {
    "jump", "land", "spring", "bump", "thud", "smash", "block coin", "sprout", "coin", "gem",
    "crumble", "mushroom eaten", "shrink", "die", "respawn", "stomp", "walker squashed",
    "flier squashed", "kick", "shelled toppled", "quake", "throw", "ember out", "king toppled",
    "boiler toppled", "checkpoint", "flag", "time bonus", "pipe in", "pipe out", "wings",
    "wings lost", "flap", "key", "door", "locked", "switch", "vanish", "dive", "heron toppled",
}  # fmt: skip


def jumble(seed):
    """A short stage of random pieces, and random presses that tend to the right."""
    whim = random.Random(seed)
    course = [*whim.choices(PIECES, k=6), ".... .... .... 1.2. [][]"]
    whim.shuffle(course)
    room = ["/... /... /.X. /1.. /[]#", whim.choice(PIECES), ".... .... .... .2.. #[]#"]
    pieces = [".M.. .... .... .@.. ####", *course, ".... .... .... ..F. ####", *room]
    rows = ["".join(row) for row in zip(*map(str.split, pieces), strict=True)]
    odds = {0: 1, 1: 2, 2: 4, 3: 1, 4: 2, 5: 2, 6: 4, 9: 1, 10: 2, 14: 3, 16: 1, 18: 2}
    presses = whim.choices(list(odds), list(odds.values()), k=80)
    return {
        "rows": ["." * len(rows[0])] * 10 + rows,
        "seconds": whim.choice([5, 60]),
        "seed": seed,
        "endless": seed % 2 == 0,
        "inputs": [[whim.randint(1, 24), buttons] for buttons in presses],
    }


@cache
def reader(kind):
    names = [field.name for field in fields(kind)]
    return attrgetter(*names[11:] if kind is World else names)


def test_the_twins_agree_at_every_tick_on_runs_that_reach_every_mechanic(full):
    runs = [run["stage"] | run | {"endless": False} for run in [*STORED, *EVERY_NEW_MARK]]
    runs += map(jumble, range(1000 if full else 150))
    played_by = [VERSIONS[1]] * len(STORED) + [VERSIONS[2]]
    played_by += islice(
        cycle([*VERSIONS.values(), NEXT_RULES["platformer"]]), len(runs) - len(played_by)
    )
    runs = [run | {"rules": for_twin(rules)} for run, rules in zip(runs, played_by, strict=True)]
    seen, outcomes = set(), []
    with twin(Path(__file__).with_name("hopper_twin.ts"), runs) as printed:
        constants = {name: value for name, value in vars(tuning).items() if name.isupper()}
        assert json.loads(next(printed)) == constants
        assert json.loads(next(printed)) == {str(n): for_twin(each) for n, each in VERSIONS.items()}
        for run, rules in zip(runs, played_by, strict=True):
            world, before = (
                setup.new_world(run["rows"], run["seconds"], run["seed"], run["endless"], rules),
                [],
            )
            for buttons in (buttons for ticks, buttons in run["inputs"] for _ in range(ticks)):
                if world.outcome:
                    break
                step.step(world, buttons)
                changed = [now for now, was in zip_longest(world.columns, before) if now != was]
                things = [*world.creatures, *world.lifts, *world.cracks, *world.pipes]
                things = [world.hero, *things, world]
                state = [changed, [reader(type(thing))(thing) for thing in things]]
                assert next(printed) == msgspec.json.encode(state) + b"\n", (
                    run["seed"],
                    world.tick,
                )
                assert bodies.fits(world, world.hero, world.hero.y, world.hero.height)
                before = list(world.columns)
                seen.update(event[0] for event in world.events)
            outcomes.append(world.outcome)
    assert (outcomes[:6], "lost" in outcomes) == (["won"] * 6, True)
    assert seen == EVERY_EVENT


@pytest.mark.parametrize("id", STAGE_IDS)
def test_a_pin_clears_each_shipped_stage_with_its_secret(id):
    pins = [run for file in PINS.glob("platformer-*") for run in json.loads(file.read_text())]
    run = next((run for run in pins if run["stage"]["rows"] == stages()[id].rows), None)
    assert run, "A redrawn stage needs a new pin, in a file of its own. The old one stays."
    world = played(id, run["seed"], run["inputs"])
    assert (world.outcome, world.gems) == ("won", 1)
    assert 60 <= world.tick / 60 <= 180  # at a walk


@pytest.mark.parametrize("run", STORED, ids=STAGE_IDS[:6])
def test_a_copied_log_does_not_earn_its_score_under_other_seeds(run):
    for seed in range(10, 18):
        world = setup.new_world(run["stage"]["rows"], run["stage"]["seconds"], seed, False)
        replay.play(world, run["inputs"])
        assert world.score < run["score"]


def test_a_search_bot_clears_each_stage_under_any_seed(full):
    seeds = range(100, 120 if full else 101)
    goals = [(id, seed, {"running": seed % 2 == 0}) for id in STAGE_IDS for seed in seeds]
    for (id, seed, _), log in zip(goals, clearing_logs(goals), strict=True):
        world = played(id, seed, log or [])
        assert (id, seed, world.outcome, world.lives) == (id, seed, "won", 3)


def test_each_stage_has_its_own_look_a_checkpoint_and_a_mushroom():
    assert len({stages()[id].look for id in STAGE_IDS}) == len(STAGE_IDS)
    assert all({"C", "M"} <= set("".join(stages()[id].rows)) for id in STAGE_IDS)
