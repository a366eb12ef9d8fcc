from chalicelib.runs.achievements import Achievement
from chalicelib.runs.results import Result


def _out(result: Result, depth: int = 1) -> bool:
    return bool(result.summary["escaped"] and result.summary["depth"] >= depth)


ACHIEVEMENTS = [
    Achievement("escape", "Daylight", "Escape the dungeon.", _out),
    Achievement("deep-escape", "Up from the deep", "Escape after hard.", lambda r: _out(r, 3)),
    Achievement("relic", "First light", "Carry out the relic.", lambda r: bool(r.summary["relic"])),
    Achievement(
        "hoard", "Clinking", "Escape with 300 gold.", lambda r: _out(r) and r.summary["gold"] >= 300
    ),
    Achievement(
        "mage-escape", "Robes and all", "Escape from medium or below as a mage.",
        lambda r: _out(r, 2) and r.summary["calling"] == "mage",
    ),
    Achievement(
        "so-close", "One more room", "Die in the lair.",
        lambda r: not r.summary["escaped"] and r.summary["depth"] == 4,
    ),
]  # fmt: skip
