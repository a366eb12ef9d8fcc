"""What a result does to the contest that its run is a try at. The rest is in `clubs.contests`.

Nothing is written once a round has ended. That is what keeps its places, and it needs no sweep.
"""

from collections.abc import Callable
from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from chalicelib import clock
from chalicelib.runs.results import Result
from chalicelib.stores import mysql


class Measure(Struct, frozen=True):
    """How a contest ranks results. By default, the highest score of a ranked one wins."""

    unit: str | None = None
    """As a board's: None for points, or `board.TICKS` for a time."""
    lowest_first: bool = False
    figure: str | None = None
    """The field of the summary to rank by, in place of the score."""
    only: str | None = None
    """A field of the summary that must be true."""
    unranked_too: bool = False

    def merit_of(self, result: Result) -> int | None:
        """Return a number of which more is better, or None if the result does not count."""
        counts = result.status == "ranked" or (self.unranked_too and result.status == "unranked")
        if not counts or (self.only and not result.summary[self.only]):
            return None
        score = Decimal(str(result.summary[self.figure])) if self.figure else result.score
        return round(score * (-10 if self.lowest_first else 10))

    def score_of(self, merit: int) -> float:
        return (-merit if self.lowest_first else merit) / 10


class _Try(Struct):
    entry_id: str
    ends_at: datetime
    measure: Measure


def prepare(run_id: str) -> Callable[[Result], None]:
    """Ask whether a run is a try. Call the function that this returns with its player locked."""
    found = mysql.ask_row(
        _Try,
        """SELECT entry_id, ends_at, measure FROM contest_tries
               STRAIGHT_JOIN contest_entries ON contest_entries.id = entry_id
               STRAIGHT_JOIN contests ON contests.id = contest_id
           WHERE run_id = %s""",
        run_id,
    )

    def enter(result: Result) -> None:
        if (tried := found()) and clock.now() < tried.ends_at:
            sql = "UPDATE contest_tries SET merit = %s, achieved_at = %s WHERE run_id = %s"
            mysql.defer(sql, tried.measure.merit_of(result), result.achieved_at, run_id)
            take_best(tried.entry_id)

    return enter


def take_best(entry_id: str) -> None:
    """Give an entry the score of its best try. Of equal ones, that is the earlier."""
    mysql.defer(
        """UPDATE contest_entries STRAIGHT_JOIN (
               SELECT merit, achieved_at FROM contest_tries FORCE INDEX (by_merit)
               WHERE entry_id = %s ORDER BY entry_id, merit DESC, achieved_at LIMIT 1
           ) AS best
           SET contest_entries.merit = best.merit, contest_entries.achieved_at = best.achieved_at
           WHERE id = %s""",
        *(entry_id, entry_id),
    )
