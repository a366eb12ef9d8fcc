"""What a game declares so that the console can chart its play."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from chalicelib.runs.finishing import TICKS_PER_SECOND
from chalicelib.runs.results import Result


class Stop(NamedTuple):
    """A place at which runs end. A game should have a few dozen at most, and name no player."""

    order: int
    """From 0 to 9,999. A chart lists the lowest first, and equal ones by their labels."""
    label: str


def seconds_in_summary(result: Result) -> float:
    """Return the summary's `played_s`, or else its `ticks` as seconds, or else 0."""
    summary = result.summary
    return float(summary.get("played_s") or summary.get("ticks", 0) / TICKS_PER_SECOND)


def band_of_score(result: Result) -> Stop:
    """Place a run by its score, in bands that begin at 1, 3, 10, 30, 100 and so on."""
    if result.score < 1:
        return Stop(0, "No score")
    digits = len(str(int(result.score)))
    unit = 10 ** (digits - 1)
    if result.score < 3 * unit:
        return Stop(2 * digits - 1, f"Score {unit:,} to {3 * unit - 1:,}")
    return Stop(2 * digits, f"Score {3 * unit:,} to {10 * unit - 1:,}")


@dataclass(frozen=True)
class Activity:
    """Both functions are given every result of the game, however old."""

    stop: Callable[[Result], Stop] = band_of_score
    """Says how far a run got."""
    seconds: Callable[[Result], float] = seconds_in_summary
    """Says how long it has been played."""
