from chalicelib.runs.achievements import Achievement
from chalicelib.runs.results import Result


def _won(result: Result, stage: str | None = None) -> bool:
    """Without assist."""
    return result.status == "ranked" and result.summary["won"] and stage in (None, result.variant)


ACHIEVEMENTS = [
    Achievement("first-flag", "Flag day", "Clear a stage.", _won),
    Achievement("king", "Root vegetable", "Beat the Turnip King.", lambda r: _won(r, "1-3")),
    Achievement("boiler", "Out of steam", "Beat the Old Boiler.", lambda r: _won(r, "2-3")),
    Achievement(
        "gem", "Behind the wall", "Clear a stage with its gem.",
        lambda r: _won(r) and r.summary["gems"] > 0,
    ),
    Achievement(
        "unscathed", "Dry feet", "Clear a stage without losing a life.",
        lambda r: _won(r) and r.summary["lives"] == 3,
    ),
    Achievement(
        "coins-75", "Heavy pockets", "Clear a stage with 75 coins.",
        lambda r: _won(r) and r.summary["coins"] >= 75,
    ),
    Achievement(
        "sprint", "Hop to it", "Clear a stage in under 55 seconds.",
        lambda r: _won(r) and r.summary["ticks"] < 55 * 60,
    ),
]  # fmt: skip
