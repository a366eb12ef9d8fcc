from chalicelib.games.dungeon.models import DelveSummary
from chalicelib.runs import achievements

MEDIUM, HARD, LAIR = 2, 3, 4

ACHIEVEMENTS = achievements.over(
    DelveSummary,
    ("escape", "Daylight", "Escape the dungeon.",
        lambda _, run: run.escaped),
    ("deep-escape", "Up from the deep", "Escape after hard.",
        lambda _, run: run.escaped and run.depth >= HARD),
    ("relic", "First light", "Carry out the relic.",
        lambda _, run: run.relic),
    ("hoard", "Clinking", "Escape with 300 gold.",
        lambda _, run: run.escaped and run.gold >= 300),
    ("mage-escape", "Robes and all", "Escape from medium or below as a mage.",
        lambda _, run: run.escaped and run.depth >= MEDIUM and run.hero_class == "mage"),
    ("so-close", "One more room", "Die in the lair.",
        lambda _, run: not run.escaped and run.depth == LAIR),
)  # fmt: skip
