from chalicelib.games.dungeon.models import DelveSummary
from chalicelib.runs import achievements

MEDIUM, HARD, LAIR = 2, 3, 4
WINS = ("relic", "tier-1", "tier-2", "tier-3", "tier-4", "tier-5")
"""By tier, the achievement for beating its last boss, which opens the next."""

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
    ("collector", "Magpie", "Escape with four relics.",
        lambda _, run: run.escaped and run.relics_held >= 4),
    ("second-ability", "A second string", "Escape with a second ability.",
        lambda _, run: run.escaped and run.second_ability),
    ("tier-1", "Back for more", "Beat the last boss on tier 1.",
        lambda _, run: run.relic and run.tier == 1),
    ("tier-2", "Twice bitten", "Beat the last boss on tier 2.",
        lambda _, run: run.relic and run.tier == 2),
    ("tier-3", "Old hand", "Beat the last boss on tier 3.",
        lambda _, run: run.relic and run.tier == 3),
    ("tier-4", "Guttering flame", "Beat the last boss on tier 4.",
        lambda _, run: run.relic and run.tier == 4),
    ("tier-5", "No darker place", "Beat the last boss on tier 5.",
        lambda _, run: run.relic and run.tier == 5),
)  # fmt: skip
