"""What a result does to the contest that its run is a try at. The rest is in `clubs.contests`.

Nothing is written once a round has ended. That is what keeps its places, and it needs no sweep.
A chase alone is added to afterwards, with what was earned in time, until its entry is made final.
"""

import hashlib
from collections.abc import Callable, Sequence
from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from chalicelib import clock
from chalicelib.duels import gains
from chalicelib.duels.gains import Gain
from chalicelib.runs.results import Result
from chalicelib.stores import mysql


class Measure(Struct, frozen=True):
    """How a contest ranks results. By default, the highest score of a ranked one wins."""

    unit: str | None = None
    """As a board's: None for points, or `board.TICKS` for a time."""
    lowest_first: bool = False
    figure: str | None = None
    """The field of the summary to rank by, in place of the score; in a chase, a step's figure."""
    only: str | None = None
    """A field of the summary that must be true."""
    unranked_too: bool = False

    def merit_of(self, result: Result) -> int | None:
        """Return a number of which more is better, or None if the result takes no place."""
        counts = result.status == "ranked" or (self.unranked_too and result.status == "unranked")
        if not counts or (self.only and not result.summary[self.only]):
            return None
        score = Decimal(str(result.summary[self.figure])) if self.figure else result.score
        return self.merit_for(score) if score or self.lowest_first else None

    def merit_for(self, score: Decimal) -> int:
        return round(score * (-10 if self.lowest_first else 10))

    def score_of(self, merit: int) -> float:
        return (-merit if self.lowest_first else merit) / 10


class _Try(Struct):
    entry_id: str
    ends_at: datetime
    measure: Measure


class _Chase(Struct):
    id: str
    entered_at: datetime
    entered_by: str
    merged_at: datetime | None
    ends_at: datetime
    measure: Measure

    def own(self, gained: Sequence[Gain], player_id: str) -> list[Gain]:
        """Return what counts. That is one saved game's at a time, so no guest can feed an entry."""

        def counts(step: gains.Step) -> bool:
            if self.merged_at and step.by == player_id:
                return step.at >= self.merged_at
            return step.by is not None and entrant(self.id, step.by) == self.entered_by

        in_time = gains.between(gained, self.entered_at, self.ends_at)
        return [gain for gain in in_time if counts(gain.step)]


def entrant(entry_id: str, player_id: str) -> str:
    """Return what an entry knows its player by, since it may outlive a merged or deleted id."""
    return hashlib.sha256(f"{entry_id} {player_id}".encode()).hexdigest()[:16]


def prepare_chases(result: Result, since: datetime) -> Callable[[Sequence[Gain]], None]:
    """Ask for the chases that were on while a score grew, and return what adds to them."""
    found = mysql.ask(
        _Chase,
        """SELECT entry.id, entered_at, entered_by, merged_at, ends_at, measure
           FROM contest_entries AS entry FORCE INDEX (by_player)
               STRAIGHT_JOIN contests ON contests.id = contest_id
           WHERE player_id = %s AND ends_at > %s AND count_at IS NOT NULL
               AND SUBSTRING_INDEX(kind, '.', 1) = %s
           ORDER BY entry.id""",
        *(result.player_id, since, result.game),
    )

    def add(gained: Sequence[Gain]) -> None:
        for chase in found():
            own = chase.own(gained, result.player_id)
            if score := gains.total(own, chase.measure.figure):
                mysql.defer(  # it may have been made final since it was read
                    """UPDATE contest_entries SET merit = merit + %s, achieved_at = %s
                       WHERE id = %s AND count_at IS NOT NULL""",
                    *(chase.measure.merit_for(score), own[-1].step.at, chase.id),
                )

    return add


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
