import json

import pytest

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.games.dungeon.rules.content import DiceFormula


def edited(tmp_path, part, change, keep=None):
    entries = json.loads((project.root() / f"seed/dungeon/{part}.json").read_text())[:keep]
    entries[0] |= change
    (tmp_path / "mine.json").write_text(json.dumps(entries), "utf-16")
    return seeding.check([tmp_path / "mine.json"])[0]


def test_dice_and_traits_are_read_as_people_write_them(tmp_path):
    change = {"damage": " D6 − 1", "gold": 3, "traits": "Winds up, poison"}
    rat = edited(tmp_path, "monsters", change).content.monsters[0]
    assert (rat.damage, rat.gold, rat.traits) == (
        DiceFormula(1, 6, -1),
        DiceFormula(bonus=3),
        ["winds_up", "poison"],
    )


@pytest.mark.parametrize(
    ("part", "change", "cause"),
    [
        ("monsters", {"damage": "2d0"}, "damage must be dice such as 2d6+1"),
        ("monsters", {"traits": ["flies"]}, "traits may hold poison, thief"),
        ("monsters", {"hp": 0}, "hp must be a whole number from 1"),
        ("items", {"kind": "potion"}, "effect is missing"),
        ("items", {"kind": "armour"}, "power must be a plain number for armour"),
        ("items", {"power": "1d4-9"}, "power must be a plain number for armour, and never below 0"),
        ("rooms", {"kind": "attic"}, "kind must be one of monsters, guardian"),
    ],
)
def test_a_mistake_names_its_file_entry_and_field(tmp_path, part, change, cause):
    (mistake,) = edited(tmp_path, part, change).findings.mistakes
    assert f"mine.json, line 1, entry 1: {cause}" in mistake


def test_another_games_monsters_are_refused_with_every_missing_field(tmp_path):
    ogre = {"name": "Ogre", "hit_points": 59, "wisdom": 7, "languages": ["Giant"], "xp": 450}
    (tmp_path / "bestiary.json").write_text(json.dumps([ogre | {"armor_class": 11}]))
    (mistake,) = seeding.check([tmp_path / "bestiary.json"])[0].findings.mistakes
    assert mistake.endswith("line 1, entry 1: depth, hp, ac, accuracy, damage, gold are missing")


def test_a_depth_that_could_not_be_played_is_refused(tmp_path):
    mistakes = edited(tmp_path, "monsters", {}, keep=-2).findings.mistakes
    assert mistakes == ["The dungeon's files have no guardian for depth 4"]
