"""How to play gives some of the rules' figures in words, which must change with them."""

import pytest

from arcade_ops.toolchain import website
from chalicelib.games.dungeon.rules import blows, hints, intents, sheet

TIMES, SHARES = {2: "double", 3: "triple"}, {2: "half", 3: "a third", 4: "a quarter"}
INSIGHTFUL = next(score for score in range(20) if sheet.modifier(score) >= hints.SOME)


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("ui/HowToPlay.tsx", f"intelligence of {INSIGHTFUL} or more"),
        ("ui/HowToPlay.tsx", f"every blow to {SHARES[intents.DEFENDED_SHARE]}"),
        ("ui/HowToPlay.tsx", f"and does {TIMES[blows.EXPOSED_TIMES]}"),
        ("intentKinds.ts", f"defend to take {SHARES[intents.DEFENDED_SHARE]}"),
        ("intentKinds.ts", f"{TIMES[intents.SMASH_TIMES]} damage that cannot miss"),
    ],
)
def test_the_help_gives_the_figure_that_the_rules_use(file, words):
    source = (website.folder() / "src/games/dungeon" / file).read_text()
    assert words in " ".join(source.lower().split())
