"""The figures on cards and choices are the ones that the rules use. Each is read as a player
would read it, and compared with what the move does under loaded dice."""

import re
from typing import get_args

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from chalicelib.games.dungeon.rules import blows, gear, moves, sheet
from chalicelib.games.dungeon.rules.content import Ability, Boon, DiceFormula
from chalicelib.games.dungeon.rules.powers import Bonus, Condition
from chalicelib.games.dungeon.rules.state import HERO, Run, Stats, Turn
from chalicelib.games.dungeon.rules.versions import VERSIONS
from tests.support.staged_dungeon import Loaded, begin, fight, first_release, foe, view_of, world

ITEMS = first_release().items
STURDY_HP = 1000


def read(shown, face):
    """Work out damage such as `1d6+1` or `half of 1d8+1` with every die on that face."""
    dice = re.sub(r"(\d+)d(\d+)", lambda m: str(int(m[1]) * min(face, int(m[2]))), shown)
    total = sum(map(int, re.findall(r"[+-]?\d+", dice.removeprefix("2×"))))
    if shown.startswith("half of "):
        total //= 2
    if shown.startswith("double "):
        total *= 2
    return max(1, total) * (2 if shown.startswith("2×") else 1)


@st.composite
def knacks(draw):
    """A perk with a second ability, and bonuses to damage that hold only at times."""
    conditions = draw(st.sets(st.sampled_from(get_args(Condition)), max_size=4))
    aim, by = draw(st.sampled_from(["one", "all"])), draw(st.sampled_from(["weapon", "spell"]))
    return Boon(
        name="Knack",
        icon="",
        bonuses=[Bonus("damage", 3, only) for only in sorted(conditions)],
        ability=Ability(1, aim, by, DiceFormula(2, 6), []),
    )


@st.composite
def fights(draw, versions=tuple(VERSIONS)):
    version = draw(st.sampled_from(versions))
    kinds = draw(st.lists(st.sampled_from(first_release().monsters), min_size=1, max_size=3))
    run = fight(
        *(replace(kind, hp=STURDY_HP) for kind in kinds),
        hero_class=draw(st.sampled_from(list(sheet.CLASSES))),
        perks=[draw(knacks())] if VERSIONS[version].perks else [],
        rules_version=version,
    )
    hero, stats = run.hero, Stats(*(draw(st.integers(3, 18)) for _ in range(4)))
    hero.stats, hero.level, hero.hp, hero.focus = stats, draw(st.integers(1, 8)), STURDY_HP, 1
    hero.might, hero.hardness = draw(st.integers(0, 8)), draw(st.integers(-3, 5))
    hero.weapon = draw(st.sampled_from([item for item in ITEMS if item.kind == "weapon"]))
    hero.pack = [item for item in ITEMS if item.effect in ("blast", "bolt")]
    for monster in run.room.monsters:
        monster.hp = draw(st.integers(400, STURDY_HP))
        if run.rules.intents:
            monster.intent = draw(st.sampled_from(["strike", "guard"]))
            monster.exposed = draw(st.booleans())
    return run


def loaded(run, d20, face):
    run = msgspec.msgpack.decode(msgspec.msgpack.encode(run), type=Run)
    run.dice = Loaded(d20, face)
    return run


def heros_blows(run, move, d20, face):
    events = moves.play(loaded(run, d20, face), world(), move)
    return [event for event in events if event.by == HERO and event.who is not None]


def monsters_blow(run, place, d20, face):
    turn = Turn(loaded(run, d20, face), world())
    blows.maul(turn, place, turn.foes[place])
    return turn.events[0]


def assert_shown(tries, chance, damage, face):
    """The tries are those of each face of the d20. A critical rolls more dice."""
    assert sum(blow.kind != "miss" for blow in tries) / 20 == pytest.approx(chance)
    assert {blow.amount for blow in tries if blow.kind == "hit"} <= {read(damage, face)}


faces = st.integers(1, 12)


@given(fights(versions=[1]), faces)
def test_a_card_without_an_intent_gives_the_chance_and_damage_of_the_monsters_blow(run, face):
    for place, card in enumerate(view_of(run).scene.monsters):
        tries = [monsters_blow(run, place, d20, face) for d20 in range(1, 21)]
        assert_shown(tries, card.chance_to_be_hit, card.damage, face)


@given(fights(), faces)
def test_a_blow_at_one_monster_gives_its_chance_and_damage(run, face):
    view = view_of(run)
    for choice in view.choices:
        if not re.match(r"(attack|ability|special):", choice.move):
            continue
        chance, damage = re.search(r"(Sure|\d+%) to hit, for ([^.]+)", choice.detail).groups()
        if chance == "Sure":
            (blow,) = heros_blows(run, choice.move, 1, face)
            assert blow.amount == read(damage, face)
            continue
        tries = [heros_blows(run, choice.move, d20, face)[0] for d20 in range(1, 21)]
        card = view.scene.monsters[tries[0].who]
        assert_shown(tries, card.chance_to_hit, damage, face)
        misses = (1 - card.chance_to_hit) ** (2 if choice.move.startswith("ability") else 1)
        assert int(chance[:-1]) == pytest.approx(100 - 100 * misses, abs=1)
        assert tries[0].text.endswith(blows.Swing(1, view.hero.sheet.accuracy, card.ac).told())


@given(fights(), faces)
def test_a_scroll_or_a_blow_at_all_gives_its_damage_and_names_the_exceptions(run, face):
    view = view_of(run)
    for choice in view.choices:
        if choice.move in ("ability", "special") or choice.move.startswith("use:"):
            damage = re.search(r"\d+d\d+([+-]\d+)?|\d+(?= extra)", choice.detail)[0]
            if "extra" in choice.detail:
                damage = f"{view.hero.sheet.damage}+{damage}"
            for blow in heros_blows(run, choice.move, 19, face):
                said = "".join(re.findall(rf"(\S+) on [^.]*Foe{blow.who}", choice.detail))
                extra = "".join(re.findall(r"\+\d+", said))
                halved, doubled = "Halved" in said, "Doubled" in said
                share = "" if halved == doubled else "half of " if halved else "double "
                assert blow.kind == "miss" or blow.amount == read(share + damage + extra, face)


def test_a_card_warns_of_the_damage_that_rage_will_add():
    run = fight(*[foe(damage=DiceFormula(1, 6), traits=["enrages"])] * 2, rules_version=1)
    run.room.monsters[1].hp = 1
    assert [(card.damage, card.traits[0]) for card in view_of(run).scene.monsters] == [
        ("1d6", "Rages when hurt: +2 damage"),
        ("1d6+2", "Raging"),
    ]


@pytest.mark.parametrize("phase", ["encounter", "combat", "feature", "cleared", "checkpoint"])
def test_every_item_can_be_used_or_says_why_not(phase):
    run = begin()
    run.phase, run.hero.pack = phase, ITEMS
    view = view_of(run)
    uses = [choice for choice in view.choices if re.match("use|equip", choice.move)]
    assert sorted(choice.slot for choice in uses + view.unavailable) == list(range(len(ITEMS)))
    assert {choice.detail.split()[0] for choice in view.unavailable} <= {"Only", "Not"}


@pytest.mark.parametrize(("turns", "told"), [(1, "1 turn"), (3, "3 turns")])
def test_a_count_of_turns_has_its_plural(turns, told):
    lullaby = next(item for item in ITEMS if item.effect == "sleep")
    assert gear.describe(begin().hero, replace(lullaby, power=DiceFormula(bonus=turns))).endswith(
        told
    )
