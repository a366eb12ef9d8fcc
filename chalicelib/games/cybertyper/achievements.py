from dataclasses import replace

from chalicelib.games.cybertyper.models import RunSummary
from chalicelib.runs import achievements
from chalicelib.runs.achievements import Achievement
from chalicelib.runs.finishing import TICKS_PER_SECOND
from chalicelib.runs.results import Result

_ON_ANY_WORDS = achievements.over(
    RunSummary,
    ("first-shot", "Hello, world", "Destroy a word.",
        lambda _, run: run.words >= 1),
    ("combo-25", "In the flow", "Reach a combo of 25.",
        lambda _, run: run.max_combo >= 25),
    ("words-100", "Century", "Hit 100 words in a run.",
        lambda _, run: run.words >= 100),
    ("flawless", "No backspace needed", "Destroy 30 words with no wrong entry.",
        lambda _, run: run.words >= 30 and not run.wrong_entries),
    ("ghost-level", "Ghost in the keys", "Destroy 50 words on level 3.",
        lambda _, run: run.words >= 50 and run.level == 3),
    ("overdrive", "Redline", "Last three minutes in Overdrive.",
        lambda result, run: result.variant == "overdrive" and run.ticks >= 180 * TICKS_PER_SECOND),
    ("racer", "Off the line", "Score in a race.",
        lambda result, _: result.variant == "race" and result.score > 0),
)  # fmt: skip


def _on_the_arcades_words(achievement: Achievement) -> Achievement:
    def earned_by(result: Result) -> bool:
        chosen = result.summary.get("list") or result.summary.get("drill")
        return not chosen and achievement.earned_by(result)

    return replace(achievement, earned_by=earned_by)


ACHIEVEMENTS = [_on_the_arcades_words(each) for each in _ON_ANY_WORDS]
