"""The site packages only the icons that it lists, and shows a stand-in for any other."""

import re
from pathlib import Path

from chalicelib.games.dungeon.rules import creation, rooms, sheet

ROOT = Path(__file__).parents[2]
PACKAGED = set((ROOT / "static_site/src/games/dungeon/render/dungeon.icons").read_text().split())
SEED_FILES = sorted((ROOT / "seed/dungeon").glob("*.json"))


def test_every_icon_of_the_seed_files_is_packaged():
    named = {
        icon for file in SEED_FILES for icon in re.findall(r'"icon":\s*"(.*?)"', file.read_text())
    }
    assert len(named) > 100
    assert named - PACKAGED == set()


def test_every_icon_that_the_rules_name_is_packaged():
    gear = [item for each in sheet.CLASSES.values() for item in (each.weapon, each.armour)]
    named = {each.icon for each in (*gear, creation.FLASK, creation.ENTRANCE, rooms.LANDING)}
    assert named - PACKAGED == set()
