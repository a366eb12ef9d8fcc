from chalicelib.boards.board import CREATION_MARK, without_edition
from chalicelib.games.platformer.models import HopperSummary
from chalicelib.games.platformer.rules.tuning import LIVES, SECOND
from chalicelib.runs import achievements
from chalicelib.runs.results import Result


def _won(result: Result, run: HopperSummary) -> bool:
    """Return whether the run cleared one of the arcade's own stages without assist."""
    return result.status == "ranked" and run.won and CREATION_MARK not in result.variant


ACHIEVEMENTS = achievements.over(
    HopperSummary,
    ("first-flag", "Flag day", "Clear a stage.", _won),
    ("king", "Root vegetable", "Beat the Turnip King.",
        lambda result, run: _won(result, run) and without_edition(result.variant) == "1-3"),
    ("boiler", "Out of steam", "Beat the Old Boiler.",
        lambda result, run: _won(result, run) and without_edition(result.variant) == "2-3"),
    ("heron", "Clipped wings", "Beat the Storm Heron.",
        lambda result, run: _won(result, run) and without_edition(result.variant) == "3-3"),
    ("gem", "Behind the wall", "Clear a stage with its gem.",
        lambda result, run: _won(result, run) and run.gems > 0),
    ("unscathed", "Dry feet", "Clear a stage without losing a life.",
        lambda result, run: _won(result, run) and run.lives == LIVES),
    ("coins-75", "Heavy pockets", "Clear a stage with 75 coins.",
        lambda result, run: _won(result, run) and run.coins >= 75),
    ("sprint", "Hop to it", "Clear a stage in under 55 seconds.",
        lambda result, run: _won(result, run) and run.ticks < 55 * SECOND),
)  # fmt: skip
