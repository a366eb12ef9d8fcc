"""What a board is, and the periods that it is kept for."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Literal, TypeAlias

from msgspec import Struct

PeriodName: TypeAlias = Literal["all", "weekly", "daily"]
Measure: TypeAlias = str
"""What is ranked: "+" for highest first or "-" for lowest, then any field of the summary.

Any condition follows, as in "+?level=2". It has at most 33 characters.
"""

BY_SCORE = "+"
BEGINNING = datetime(2000, 1, 1, tzinfo=UTC)
DAILY_PREFIX = "daily-"
EDITION_MARK = "~"
"""The variant "1-1~2" is the second edition of "1-1". A sum takes the best of either, not both."""
CREATION_MARK = ":"
"""A variant that holds this is played on something that a player has made."""
TICKS = "ticks"
"""A board that is ranked by this field holds times, in sixtieths of a second."""
# More tenths than any score has, and few enough for `bands`.
OUT_OF_REACH = 10**12


@dataclass(frozen=True)
class Board:
    id: str
    title: str
    game: str
    variants: tuple[str, ...]
    """A player's entry is the sum of their best results in these; with one, simply their best."""
    watchable: bool = True
    """Whether an entry stands for one run that has a replay."""
    lowest_first: bool = False
    """Whether less is better, as with times. A sum of several then needs a result in each."""
    ranked_by: str | None = None
    """A field of a result's summary, to rank in place of its score. Null and 0 take no rank."""
    only: tuple[str, int | str] | None = None
    """A field of a result's summary, and the value that it must have for the result to count."""
    unit: str | None = None
    """What its scores are in, such as "WPM", if not in points."""

    @property
    def measure(self) -> Measure:
        condition = f"?{self.only[0]}={self.only[1]}" if self.only else ""
        return ("-" if self.lowest_first else "+") + (self.ranked_by or "") + condition

    @property
    def scores_in(self) -> str | None:
        """Return the unit of its scores, or None for points."""
        return TICKS if self.ranked_by == TICKS else self.unit

    def stored_form(self, score: float | Decimal) -> int:
        """Return a score as the `tenths` of an entry, of which more is always better."""
        tenths = round(score * 10)
        return OUT_OF_REACH - tenths if self.lowest_first and tenths else tenths

    def score_of(self, tenths: int) -> float:
        return (OUT_OF_REACH - tenths if self.lowest_first and tenths else tenths) / 10


def figure_in(measure: Measure, score: Decimal, summary: Mapping[str, object]) -> object:
    """Return what a measure ranks of a result, or None if the result fails its condition."""
    ranked_by, _, condition = measure[1:].partition("?")
    field, _, wanted = condition.partition("=")
    if condition and str(summary.get(field)) != wanted:
        return None
    return summary.get(ranked_by) if ranked_by else score


def without_edition(variant: str) -> str:
    return variant.partition(EDITION_MARK)[0]


class Period(Struct, frozen=True):
    key: str
    starts: datetime
    ends: datetime | None


def daily_board_id(challenge: str) -> str:
    return DAILY_PREFIX + challenge


def daily_place(challenge: str, day: date) -> tuple[str, str]:
    """Return the board id and period key under which one day's challenge is ranked."""
    return daily_board_id(challenge), day.isoformat()


def periods(now: datetime) -> dict[PeriodName, Period]:
    """Return the current periods, by UTC. Weeks begin on Monday."""
    day = now.replace(hour=0, minute=0, second=0, microsecond=0)
    week = day - timedelta(days=day.weekday())
    return {
        "all": Period("all", BEGINNING, None),
        "weekly": Period(f"w{week:%Y-%m-%d}", week, week + timedelta(weeks=1)),
        "daily": Period(f"d{day:%Y-%m-%d}", day, day + timedelta(days=1)),
    }
