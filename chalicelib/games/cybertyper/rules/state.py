from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from chalicelib.dice import Dice
from chalicelib.games.cybertyper.rules.meter import Meter
from chalicelib.games.cybertyper.rules.tuning import FULL_HP, Level
from chalicelib.games.cybertyper.rules.versions import VERSIONS, Rules

WordSource = Callable[[int], tuple[str, int]]
"""The text and points at a position of the run's sequence."""


@dataclass(slots=True)
class Word:
    text: str
    points: int
    x: int
    dropped_at: int
    """All words fall together: this one's depth is the run's `fallen` less this."""
    bursts_at: int = 0


class Event(NamedTuple):
    kind: Literal["spawn", "hit", "wrong", "slip", "burst", "land", "fever", "wave"]
    word: Word | None = None
    amount: int = 0
    """For a hit, the half-points gained; for a slip, the index of the letter that was due."""


@dataclass(slots=True)
class Run:
    level: Level
    overdrive: bool
    dice: Dice
    rules: Rules = VERSIONS[1]
    tick: int = 0
    over: bool = False
    score_halves: int = 0
    combo: int = 0
    max_combo: int = 0
    hp: int = FULL_HP
    fever_left: int = 0
    wave: int = 1
    pace_percent: int = 100
    spawn_in: int = 1
    next_word: int = 0
    fallen: int = 0
    falling: list[Word] = field(default_factory=list)
    """The words that are falling, lowest first."""
    shot: list[Word] = field(default_factory=list)
    """Scored already, and on screen until the bullet arrives."""
    typed: str = ""
    keys: int = 0
    hits: int = 0
    wrong_entries: int = 0
    meter: Meter = field(default_factory=Meter)


def target(run: Run) -> Word | None:
    """Return the lowest word that begins with what is typed."""
    if run.typed:
        for word in run.falling:
            if word.text.startswith(run.typed):
                return word
    return None
