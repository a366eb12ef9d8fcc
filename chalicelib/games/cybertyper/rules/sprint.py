"""Sprint: the next word is always waiting, and the score is standard WPM."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from chalicelib.games.cybertyper.rules.tuning import (
    BACKSPACE,
    ENTER,
    SPRINT_LEAST_TIMED_TICKS,
    SPRINT_SPARE_LETTERS,
    WPM_AT_A_KEY_A_TICK,
)


class Event(NamedTuple):
    kind: Literal["key", "slip", "astray", "hit", "wrong"]
    """A `slip` is the first wrong letter, and those that follow it are `astray`."""
    text: str
    """The letter that was due, or for a hit or a wrong entry, the word."""


@dataclass(slots=True)
class Sprint:
    deck: Sequence[str]
    last_tick: int
    tick: int = 0
    over: bool = False
    index: int = 0
    typed: str = ""
    keys: int = 0
    strokes: int = 0
    """Every letter and separator, right or wrong."""
    wrong_strokes: int = 0
    characters: int = 0
    """Those of the words that were entered rightly, each with its separator."""
    hits: int = 0
    wrong_entries: int = 0
    combo: int = 0
    max_combo: int = 0


def word_due(run: Sprint) -> str:
    return run.deck[run.index % len(run.deck)]


def right_characters(run: Sprint) -> int:
    """Return the characters that score, with those of an unfinished word that is right so far."""
    return run.characters + (len(run.typed) if word_due(run).startswith(run.typed) else 0)


def wpm_tenths(run: Sprint) -> int:
    """Return the score. A run that is ended early is still measured over its whole length."""
    return right_characters(run) * WPM_AT_A_KEY_A_TICK * 10 // run.last_tick


def wpm_so_far_tenths(run: Sprint) -> int:
    ticks = max(run.tick, SPRINT_LEAST_TIMED_TICKS)
    return right_characters(run) * WPM_AT_A_KEY_A_TICK * 10 // ticks


def advance(run: Sprint) -> list[Event]:
    if not run.over:
        run.tick += 1
        run.over = run.tick >= run.last_tick
    return []


def press(run: Sprint, key: str) -> list[Event]:
    if run.over:
        return []
    run.keys += 1
    if key == BACKSPACE:
        run.typed = run.typed[:-1]
        return []
    word = word_due(run)
    if key == ENTER or (key == " " and run.typed.count(" ") >= word.count(" ")):
        return _enter(run, word)
    return _type(run, word, key)


def _type(run: Sprint, word: str, letter: str) -> list[Event]:
    at = len(run.typed)
    if at >= len(word) + SPRINT_SPARE_LETTERS:
        return []
    due, on_course = word[at : at + 1], word.startswith(run.typed)
    run.typed += letter
    run.strokes += 1
    run.wrong_strokes += letter != due
    if not on_course or not due:
        return [Event("astray", due)]
    return [Event("key" if letter == due else "slip", due)]


def _enter(run: Sprint, word: str) -> list[Event]:
    entry, run.typed = run.typed, ""
    if not entry:
        return []
    run.index += 1
    run.strokes += 1
    if entry != word:
        run.wrong_strokes += len(entry) < len(word)
        run.wrong_entries += 1
        run.combo = 0
        return [Event("wrong", word)]
    run.characters += len(word) + 1
    run.hits += 1
    run.combo += 1
    run.max_combo = max(run.max_combo, run.combo)
    return [Event("hit", word)]
