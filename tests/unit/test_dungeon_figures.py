"""The figures on cards and choices are the ones that the rules use. Each is read as a player
would read it, and compared with what the move does under loaded dice."""

import copy
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from chalicelib.games.dungeon import views
from chalicelib.games.dungeon.models import Frame
from chalicelib.games.dungeon.rules import blows, gear, moves, sheet
from chalicelib.games.dungeon.rules.content import DiceFormula
from chalicelib.games.dungeon.rules.state import HERO, Monster, Stats, Turn
from tests.support.dungeon import dungeon, new_run

ITEMS = dungeon().items
STURDY_HP = 1000


class Loaded:
    """Every d20 shows one face, and every other die another, or its highest."""

    def __init__(self, d20, face):
        self.d20, self.face = d20, face

    def below(self, limit):
        return (self.d20 if limit == 20 else min(self.face, limit)) - 1


def read(shown, face):
    """Work out damage such as `1d6+1` or `half of 1d8+1` with every die on that face."""
    dice = re.sub(r"(\d+)d(\d+)", lambda m: str(int(m[1]) * min(face, int(m[2]))), shown)
    total = sum(map(int, re.findall(r"[+-]?\d+", dice.removeprefix("2×"))))
    if shown.startswith("half of "):
        total //= 2
    return max(1, total) * (2 if shown.startswith("2×") else 1)


@st.composite
def fights(draw):
    stats = Stats(*(draw(st.integers(3, 18)) for _ in range(4)))
    run = new_run(1, draw(st.sampled_from(list(sheet.CLASSES))))
    hero = run.hero
    hero.stats, hero.level, hero.hp, hero.focus = stats, draw(st.integers(1, 8)), STURDY_HP, 1
    hero.might, hero.hardness = draw(st.integers(0, 8)), draw(st.integers(-3, 5))
    hero.weapon = draw(st.sampled_from([item for item in ITEMS if item.kind == "weapon"]))
    hero.pack = [item for item in ITEMS if item.effect in ("blast", "bolt")]
    kinds = draw(st.lists(st.sampled_from(dungeon().monsters), min_size=1, max_size=3))
    run.room.monsters = [
        Monster(f"Foe{place}", replace(kind, hp=STURDY_HP), draw(st.integers(200, STURDY_HP)))
        for place, kind in enumerate(kinds)
    ]
    run.room.order = [(HERO, 20), *((place, 1) for place in range(len(kinds)))]
    run.phase = "combat"
    return run


def view_of(run):
    frame = Frame([], views.of_scene(run, dungeon()))
    return views.of_run("", run, dungeon(), frames=[frame], day=None)


def loaded(run, d20, face):
    run = copy.deepcopy(run)
    run.dice = Loaded(d20, face)
    return run


def heros_blows(run, move, d20, face):
    events = moves.play(loaded(run, d20, face), dungeon(), move)
    return [event for event in events if event.by == HERO]


def monsters_blow(run, place, d20, face):
    turn = Turn(loaded(run, d20, face), dungeon())
    blows.maul(turn, place, turn.foes[place])
    return turn.events[0]


def assert_shown(tries, chance, damage, face):
    """The tries are those of each face of the d20. A critical rolls more dice."""
    assert sum(blow.kind != "miss" for blow in tries) / 20 == pytest.approx(chance)
    assert {blow.amount for blow in tries if blow.kind == "hit"} <= {read(damage, face)}


faces = st.integers(1, 12)


@given(fights(), faces)
def test_a_card_gives_the_chance_and_damage_of_the_monsters_blow(run, face):
    for place, card in enumerate(view_of(run).scene.monsters):
        tries = [monsters_blow(run, place, d20, face) for d20 in range(1, 21)]
        assert_shown(tries, card.chance_to_be_hit, card.damage, face)


@given(fights(), faces)
def test_an_attack_or_backstab_gives_its_chance_and_damage(run, face):
    view = view_of(run)
    for choice in view.choices:
        if odds := re.search(r"(\d+)% to hit, for (.+)", choice.detail):
            tries = [heros_blows(run, choice.move, d20, face)[0] for d20 in range(1, 21)]
            card = view.scene.monsters[tries[0].who]
            assert_shown(tries, card.chance_to_hit, odds[2], face)
            rolls = 2 if choice.move.startswith("ability") else 1
            misses = (1 - card.chance_to_hit) ** rolls
            assert int(odds[1]) == pytest.approx(100 - 100 * misses, abs=1)
            swing = blows.Swing(1, view.hero.sheet.accuracy, card.ac)
            assert tries[0].text.endswith(swing.told())
        else:
            assert not re.match(r"(attack|ability):", choice.move)


@given(fights(), faces)
def test_a_spell_or_cleave_gives_its_damage_and_names_those_who_halve_it(run, face):
    view = view_of(run)
    for choice in view.choices:
        if choice.move == "ability" or choice.move.startswith("use:"):
            damage = re.search(r"\d+d\d+([+-]\d+)?|\d+(?= extra)", choice.detail)[0]
            if choice.label == "Cleave":
                damage = f"{view.hero.sheet.damage}+{damage}"
            for blow in heros_blows(run, choice.move, 19, face):
                half = "half of " if f"Foe{blow.who}" in choice.detail else ""
                assert blow.kind == "miss" or blow.amount == read(half + damage, face)


def test_a_card_warns_of_the_damage_that_rage_will_add():
    run = new_run(1)
    chief = next(kind for kind in dungeon().monsters if kind.name == "Goblin chief")
    run.room.monsters = [Monster("Calm", chief, chief.hp), Monster("Hurt", chief, 1)]
    assert [(card.damage, card.traits[0]) for card in view_of(run).scene.monsters] == [
        ("1d6", "Rages when hurt: +2 damage"),
        ("1d6+2", "Raging"),
    ]


@pytest.mark.parametrize("phase", ["encounter", "combat", "feature", "cleared", "checkpoint"])
def test_every_item_can_be_used_or_says_why_not(phase):
    run = new_run(1)
    run.phase, run.hero.pack = phase, ITEMS
    view = view_of(run)
    uses = [choice for choice in view.choices if re.match("use|equip", choice.move)]
    assert sorted(choice.slot for choice in uses + view.unavailable) == list(range(len(ITEMS)))
    assert {choice.detail.split()[0] for choice in view.unavailable} <= {"Only", "Not"}


@pytest.mark.parametrize(("turns", "told"), [(1, "1 turn"), (3, "3 turns")])
def test_a_count_of_turns_has_its_plural(turns, told):
    lullaby = next(item for item in ITEMS if item.effect == "sleep")
    assert gear.describe(
        new_run(1).hero, replace(lullaby, power=DiceFormula(bonus=turns))
    ).endswith(told)
