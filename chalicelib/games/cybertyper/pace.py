"""Whether a run was typed faster than a person can."""

from itertools import accumulate
from math import ceil
from typing import NamedTuple

from chalicelib.games.cybertyper.rules.tuning import MOST_WPM, WPM_AT_A_KEY_A_TICK

WORDS_TO_JUDGE_BY = 40
# Fewer entries will do if they are long phrases. No 39 of the arcade's own words are this long.
LETTERS_TO_JUDGE_BY = 450
# Seeing a word takes a person a quarter of a second, before any typing.
QUICKEST_TICKS = 18


class Hit(NamedTuple):
    text: str
    shown_at: int
    shot_at: int
    entered: bool = True
    """Whether it took an Enter or a space as well as its letters."""


def suspicion(hits: list[Hit]) -> str | None:
    """Return why these hits, in the order that they were made, do not look like a person's."""
    if len(hits) < WORDS_TO_JUDGE_BY and sum(len(hit.text) for hit in hits) < LETTERS_TO_JUDGE_BY:
        return None
    reasons = []
    if (wpm := fastest_wpm(hits)) > MOST_WPM:
        reasons.append(
            f"{min(len(hits), WORDS_TO_JUDGE_BY)} words in a row were typed at {ceil(wpm)}"
            f" standard WPM, and the limit is {MOST_WPM}"
        )
    instant = sum(hit.shot_at - hit.shown_at < QUICKEST_TICKS for hit in hits)
    if instant * 2 >= len(hits):
        reasons.append(f"{instant} of {len(hits)} words were typed within 0.3 s of appearing")
    return "; ".join(reasons) or None


def fastest_wpm(hits: list[Hit]) -> float:
    """Return the speed of the fastest stretch of words, counting each one's Enter as a key.

    A word is timed from when it could first be started, and not from its first letter, because a
    phone sends all of its letters at once.
    """
    free_at = [0, *(hit.shot_at for hit in hits)]
    spent = (hit.shot_at - max(hit.shown_at, at) for hit, at in zip(hits, free_at, strict=False))
    ticks = _stretches(list(spent))
    keys = _stretches([len(hit.text) + hit.entered for hit in hits])
    return max(
        typed * WPM_AT_A_KEY_A_TICK / max(took, 1) for typed, took in zip(keys, ticks, strict=True)
    )


def _stretches(amounts: list[int]) -> list[int]:
    """Return the sum of every stretch of words."""
    sums = [0, *accumulate(amounts)]
    length = min(len(amounts), WORDS_TO_JUDGE_BY)
    return [end - start for start, end in zip(sums, sums[length:], strict=False)]
