"""What a choice says beside its figures: that it would be wasted, or is plainly better."""

import pytest

from chalicelib.games.dungeon.rules.content import DiceFormula, Item
from tests.support.staged_dungeon import at_the_doors, choices, fight, foe


@pytest.mark.parametrize(
    ("lost", "poisoned", "note"),
    [
        (0, 0, "At full HP, it would heal nothing"),
        (0, 2, "At full HP, it would only cure poison"),
        (1, 0, ""),
    ],
)
def test_a_healing_potion_warns_of_full_hp(lost, poisoned, note):
    run = fight(foe())
    run.hero.hp, run.hero.poisoned = run.hero.hp - lost, poisoned
    assert choices(run)["use:0"].note == note


def test_a_focus_potion_warns_of_full_focus():
    run = fight(foe())
    run.hero.pack = [Item("Water", "", "potion", 1, 0, DiceFormula(), effect="focus")]
    assert choices(run)["use:0"].note == "At full focus, it would restore nothing"
    run.hero.focus -= 1
    assert choices(run)["use:0"].note == ""


@pytest.mark.parametrize(("phase", "move"), [("cleared", "swap:0"), ("checkpoint", "buy:0")])
@pytest.mark.parametrize(
    ("sides", "extras", "note"),
    [
        (10, {}, "Better than yours"),
        (8, {"spell": 1}, "Better than yours"),
        (6, {}, "Worse than yours"),
        (10, {"accuracy": -1}, ""),
        (8, {}, ""),
    ],
)
def test_gear_is_judged_only_where_that_is_plain(phase, move, sides, extras, note):
    run = at_the_doors(1)
    run.phase, run.hero.weapon = phase, Item("Old", "", "weapon", 1, 0, DiceFormula(1, 8))
    run.room.items = [Item("New", "", "weapon", 1, 0, DiceFormula(1, sides), **extras)]
    assert choices(run)[move].note == note


def test_a_spell_at_an_exposed_and_warded_monster_is_neither_doubled_nor_halved():
    run = fight(foe(traits=["warded"]), foe(traits=["warded"]), foe(), hero_class="mage")
    run.room.monsters[0].exposed = run.room.monsters[2].exposed = True
    assert choices(run)["ability"].detail.endswith(
        "roll. Doubling and halving cancel out on Foe0. Halved on Foe1. Doubled on Foe2"
    )
