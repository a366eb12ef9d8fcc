"""What the progress route gives."""

from datetime import date, datetime

from msgspec import Struct

from chalicelib.games.cybertyper.models import Mode


class Practised(Struct):
    """`wpm` is the mean standard WPM of the runs that measured one, or null if none did.

    `accuracy` is the share of keys that were right.
    """

    runs: int
    seconds: int
    wpm: float | None
    accuracy: float | None


class PractisedDay(Practised):
    day: date


class PractisedRun(Struct):
    at: datetime
    mode: Mode
    wpm: float | None
    accuracy: float | None


class TypingBest(Struct):
    """`discipline` is such as "classic-2", "sprint-30" or "siege"."""

    discipline: str
    score: float
    at: datetime
    run: str


class TypingProgress(Struct):
    """`days` and `runs` are the latest, oldest first, and `letters` and `slips` add up those runs.

    `focus` holds the letters that Practice would now favour on the arcade's words.
    """

    total: Practised
    days: list[PractisedDay]
    runs: list[PractisedRun]
    letters: dict[str, int]
    slips: dict[str, int]
    focus: str
    bests: list[TypingBest]
