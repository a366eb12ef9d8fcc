"""The site packages only the icons that it lists, and shows a stand-in for any other."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_icon_of_every_dilemma_is_packaged():
    packaged = (ROOT / "static_site/src/games/empires/ui/dilemmas.icons").read_text().split()
    dilemmas = json.loads((ROOT / "seed/empires/dilemmas.json").read_bytes())
    assert {each["icon"] for each in dilemmas} == set(packaged)
