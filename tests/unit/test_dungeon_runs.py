"""Whole runs: how they are rolled, that they never stick, and that any content can be won."""

from collections import Counter
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import astuple

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules import creation, intents, moves, phrases, sheet
from chalicelib.games.dungeon.rules.content import Step
from chalicelib.games.dungeon.rules.state import HERO, Run
from chalicelib.games.dungeon.rules.versions import VERSIONS
from chalicelib.problems import Problem
from tests.support.dungeon import dungeon
from tests.support.staged_dungeon import (
    LEAST_FILES,
    begin,
    choices,
    first_release,
    first_release_files,
    loaded,
    view_of,
)

CLASSES = list(sheet.CLASSES)
DAWDLING = ("flee", "leave", "drop", "swap", "equip")


def test_a_rolled_hero_varies_in_shape_and_is_worth_about_the_pool():
    rolls = [creation.roll(SealedDice(str(seed)), VERSIONS[2]) for seed in range(100)]
    shapes = [astuple(stats) for stats, _ in rolls]
    worths = {sum(creation.ROLLED_COSTS[score] for score in shape) for shape in shapes}
    assert creation.POOL - 1 <= min(worths) <= max(worths) <= creation.POOL + 1
    assert {sum(map(sheet.modifier, shape)) for shape in shapes} == {
        sum(map(sheet.modifier, astuple(creation.EVEN)))
    }
    assert len(set(shapes)) > 50
    assert all(max(scores) - min(scores) >= 6 for scores in zip(*shapes, strict=True))
    assert [tuple(event.die for event in events) for _, events in rolls] == shapes


def check(run, content):
    hero, living = run.hero, [each for each in run.room.monsters if each.hp]
    assert (run.status == "dead") == (hero.hp == 0)
    assert 0 <= hero.hp <= sheet.max_hp(hero)
    assert 0 <= hero.focus <= sheet.max_focus(hero)
    assert min(hero.gold, hero.xp, hero.shield, run.perks_owed) >= 0
    assert len(hero.pack) <= sheet.PACK_SIZE
    assert run.cleared <= content.rooms_per_checkpoint
    assert len(run.room.monsters) <= intents.MOST_MONSTERS
    assert all(0 <= monster.hp <= monster.species.hp for monster in run.room.monsters)
    if run.status == "active":
        assert bool(living) == (run.phase in ("encounter", "combat"))
        assert all(bool(monster.intent) == run.rules.intents for monster in living)


def wander(seed, content, version):
    """Play at random to an end, beside a twin that is stored and read again at every move.

    Two heroes in three are given the HP to get somewhere.
    """
    whim, tiers = Random(seed), content.tiers[: seed % 7] if version > 1 else []
    run = begin(
        seed, CLASSES[seed % 3], None, content=content, handicaps=tiers, rules_version=version
    )
    run.hero.vigour += (extra := whim.choice([0, 300, 3000]))
    run.hero.hp += extra
    while run.status == "active":
        view = view_of(run, content)
        listed = [choice.move for choice in view.choices]
        onward = [move for move in listed if not move.startswith(DAWDLING)]
        assert len(set(listed)) == len(listed)
        move = whim.choice(onward if whim.random() < 0.95 else listed)
        twin = msgspec.json.decode(msgspec.json.encode(run), type=Run)
        events = moves.play(run, content, move)
        assert (events, run) == (moves.play(twin, content, move), twin)
        check(run, content)
        if run.rules.intents and view.scene.phase == "combat" and move not in ("finish", "flee"):
            check_intents(view, events)
        yield move.partition(":")[0]
    with pytest.raises(Problem, match="has ended"):
        moves.play(run, content, "onward")
    yield run.status


def check_intents(view, events):
    """No monster strikes more often, or harder, than it said that it would."""
    for place, card in enumerate(view.scene.monsters):
        blows = [e.amount for e in events if (e.kind, e.who, e.by) == ("hit", HERO, place)]
        assert len(blows) <= (card.intent.blows if card.intent else 0)
        assert all(amount <= card.intent.high for amount in blows)


@pytest.mark.parametrize(
    ("content", "version", "runs", "expected"),
    [
        (dungeon, 2, 16, {"door", "perk", "relic", "answer", "defend", "finish", "special"}),
        (first_release, 2, 6, {"door", "defend", "finish"}),
        (first_release, 1, 6, {"onward", "take"}),
    ],
)
def test_random_moves_never_stick_and_always_repeat(full, content, version, runs, expected):
    seeds = range(runs * (20 if full else 1))
    made = Counter(move for seed in seeds for move in wander(seed, content(), version))
    assert set(made) >= expected | {"flee", "deeper", "use"}


@pytest.mark.parametrize("files", [first_release_files(), LEAST_FILES], ids=["released", "least"])
@pytest.mark.parametrize("hero_class", CLASSES)
def test_an_operators_four_files_are_played_to_the_end_by_taking_the_first_choice(
    files, hero_class
):
    content = loaded(files)
    run = begin(7, hero_class, msgspec.structs.replace(creation.EVEN, strength=30), content=content)
    run.hero.vigour = run.hero.hp = 5000
    while run.status == "active":
        moves.play(run, content, next(iter(choices(run, content))))
    assert (run.rules_version, run.status, run.depth) == (2, "escaped", 4)
    assert content.relic in run.ending


def test_the_seed_has_enough_of_everything():
    seed = dungeon()
    prices = [relic for relic in seed.relics if phrases.of_boon(relic).price]
    assert (len(seed.relics) >= 20, len(prices) >= 3, len(seed.tiers)) == (True, True, 5)
    assert min(len(seed.items), len({room.text for room in seed.rooms})) >= 30
    assert {each.depth for each in seed.elites} == {1, 2, 3, 4}
    for hero_class in CLASSES:
        own = [perk for perk in seed.perks if perk.hero_class == hero_class]
        assert (len(own) >= 8, any(perk.ability for perk in own)) == (True, True)


def test_each_of_the_seeds_guardians_has_its_own_pattern_and_the_last_have_phases():
    guardians = [each for each in dungeon().monsters if each.guardian]
    patterns = {(each.depth, *each.pattern) for each in guardians if len(each.pattern) > 1}
    assert len(patterns) == len(guardians)
    assert all(each.phases for each in guardians if each.depth == 4)
    steps = {step for each in dungeon().monsters for step in intents.pattern_of(each)}
    assert steps == set(get_args(Step))
