"""The site packages only the icons that it lists, and shows a stand-in for any other."""

import json
import re
from pathlib import Path

import pytest

from chalicelib.games.dungeon.rules import creation, rooms, sheet

ROOT = Path(__file__).parents[2]
PACKAGED = set((ROOT / "static_site/src/games/dungeon/render/dungeon.icons").read_text().split())
SEED_FILES = sorted((ROOT / "seed/dungeon").glob("*.json"))


@pytest.mark.parametrize("kind", ["monsters", "items", "perks", "relics"])
def test_every_entry_of_the_seed_has_an_icon(kind):
    entries = json.loads((ROOT / f"seed/dungeon/{kind}.json").read_bytes())
    assert [each["name"] for each in entries if each.get("icon") not in PACKAGED] == []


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
