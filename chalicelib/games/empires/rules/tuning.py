"""The numbers that are rules, and not content."""

from typing import NamedTuple

from chalicelib.games.empires.rules.content import Level

CERTAIN = 10_000
BEST_CHANCE = 9_500
# A skill point at full weight adds two per cent, so ten points add between 0 and 20.
CHANCE_PER_WEIGHTED_POINT = 2

VICTORY_RENOWN = 500
SWIFTNESS_RENOWN = 1000
SWIFTNESS_HALVED_AFTER_MS = 3 * 3600 * 1000
UNREAD_KEPT = 60

STORE_HOURS = 10
FORESEEN_MS = 30 * 24 * 3600 * 1000
MOST_PLOTS = 7
MOST_BACK_PERCENT = 80
BEST_MARKET_PERCENT = -60
QUEUE = 5
# These two bound the work of settling an absence.
LONGEST_QUEUE = 10
MOST_TRIES = 20

DILEMMAS_AT_ONCE = 3
ADVENTURES_PER_DILEMMA = 3
DILEMMA_EVERY_MS = 6 * 3600 * 1000


class Terms(NamedTuple):
    base_chance: int
    tenths_per_second: int
    """The price of finishing at once."""
    renown: int
    """The renown for a success after the first attempt."""
    labour_seconds: int
    plots: int


TERMS: dict[Level, Terms] = {
    "easy": Terms(base_chance=5000, tenths_per_second=1, renown=10, labour_seconds=30, plots=3),
    "medium": Terms(base_chance=3000, tenths_per_second=2, renown=30, labour_seconds=120, plots=4),
    "hard": Terms(base_chance=1500, tenths_per_second=3, renown=60, labour_seconds=300, plots=5),
}
