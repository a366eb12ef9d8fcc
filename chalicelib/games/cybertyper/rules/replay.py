"""Playing an input log again."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

from chalicelib.games.cybertyper.rules import falling
from chalicelib.games.cybertyper.rules import keys as falling_keys
from chalicelib.games.cybertyper.rules.state import Event, Run, WordSource


@dataclass(frozen=True)
class Letters:
    slips: Counter[str]
    """How often each letter was due and another was typed."""
    typed: Counter[str]
    """How often it was typed rightly."""


class Ticking(Protocol):
    tick: int
    over: bool


AnyRun = TypeVar("AnyRun", bound=Ticking)
AnyEvent = TypeVar("AnyEvent")


def play(
    run: AnyRun,
    advance: Callable[[AnyRun], list[AnyEvent]],
    press: Callable[[AnyRun, str], list[AnyEvent]],
    *,
    ticks: int,
    keys: str,
    gaps: Sequence[int],
) -> Iterator[AnyEvent]:
    """Play a log, each key `gap` ticks after the last. Anything after game over is ignored."""

    def wait(until: int) -> Iterator[AnyEvent]:
        while run.tick < until and not run.over:
            yield from advance(run)

    for key, gap in zip(keys, gaps, strict=True):
        yield from wait(run.tick + gap)
        yield from press(run, key)
    yield from wait(ticks)


def replay(
    run: Run, word_at: WordSource, *, ticks: int, keys: str, gaps: Sequence[int]
) -> Iterator[Event]:
    """Play a log of one of the modes with falling words."""
    advance = partial(falling.advance, word_at=word_at)
    return play(run, advance, falling_keys.press, ticks=ticks, keys=keys, gaps=gaps)


def tally_letters(events: Iterable[Event]) -> Letters:
    letters = Letters(Counter(), Counter())
    for kind, word, amount in events:
        if word and kind == "slip":
            letters.slips[word.text[amount]] += 1
        elif word and kind == "hit":
            letters.typed.update(word.text)
    return letters
