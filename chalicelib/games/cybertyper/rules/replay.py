"""Playing an input log again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from chalicelib.games.cybertyper.rules.falling import advance
from chalicelib.games.cybertyper.rules.keys import press
from chalicelib.games.cybertyper.rules.state import Event, Run, WordSource


@dataclass(frozen=True)
class Letters:
    slips: Counter[str]
    """How often each letter was due and another was typed."""
    typed: Counter[str]
    """How often it occurred in a destroyed word."""


def replay(
    run: Run, word_at: WordSource, *, ticks: int, keys: str, gaps: Sequence[int]
) -> Iterator[Event]:
    """Play a log, each key `gap` ticks after the last. Anything after game over is ignored."""
    for key, gap in zip(keys, gaps, strict=True):
        yield from _wait(run, word_at, until=run.tick + gap)
        yield from press(run, key)
    yield from _wait(run, word_at, until=ticks)


def tally_letters(events: Iterator[Event]) -> Letters:
    letters = Letters(Counter(), Counter())
    for kind, word, amount in events:
        if word and kind == "slip":
            letters.slips[word.text[amount]] += 1
        elif word and kind == "hit":
            letters.typed.update(word.text)
    return letters


def _wait(run: Run, word_at: WordSource, *, until: int) -> Iterator[Event]:
    while run.tick < until and not run.over:
        yield from advance(run, word_at)
