from chalicelib.runs.achievements import Achievement
from chalicelib.runs.results import Result


def _has(result: Result, **at_least: int) -> bool:
    return all(result.summary[name] >= least for name, least in at_least.items())


ACHIEVEMENTS = [
    Achievement("first-shot", "Hello, world", "Destroy a word.", lambda r: _has(r, words=1)),
    Achievement("combo-25", "In the flow", "Reach a combo of 25.", lambda r: _has(r, max_combo=25)),
    Achievement("words-100", "Century", "Hit 100 words in a run.", lambda r: _has(r, words=100)),
    Achievement(
        "flawless", "No backspace needed", "Destroy 30 words with no wrong entry.",
        lambda r: _has(r, words=30) and not r.summary["wrong_entries"],
    ),
    Achievement(
        "ghost-level", "Ghost in the keys", "Destroy 50 words on level 3.",
        lambda r: _has(r, words=50, level=3),
    ),
    Achievement(
        "overdrive", "Redline", "Last three minutes in Overdrive.",
        lambda r: r.variant == "overdrive" and _has(r, ticks=3 * 60 * 60),
    ),
    Achievement(
        "racer", "Off the line", "Score in a race.", lambda r: r.variant == "race" and r.score > 0
    ),
]  # fmt: skip
