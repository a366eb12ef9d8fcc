"""Each player's best result in each variant: of all time, of the week and of the day.

They are kept as results arrive, for guests and banned players too, so that working out an entry
never reads a player's history. The row of a week or day that has passed is left to be overwritten.
"""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from chalicelib import clock
from chalicelib.boards.board import (
    BY_SCORE,
    OUT_OF_REACH,
    Board,
    Measure,
    PeriodName,
    figure_in,
    periods,
)
from chalicelib.runs.results import Result
from chalicelib.stores import mysql

Key: TypeAlias = tuple[str, str, Measure, PeriodName]


class Best(Struct, frozen=True):
    game: str
    variant: str
    measure: Measure
    period: PeriodName
    tenths: int
    achieved_at: datetime
    run_id: str

    @property
    def key(self) -> Key:
        return self.game, self.variant, self.measure, self.period

    @property
    def place(self) -> tuple[int, datetime, str]:
        """Return what sorts better results first."""
        return self.tenths * (1 if self.measure[0] == "-" else -1), self.achieved_at, self.run_id


class _Scored(Struct):
    run_id: str
    game: str
    variant: str
    score: Decimal
    achieved_at: datetime
    summary: dict[str, Any] = {}


class Bests:
    """Some of one player's bests. `save` writes what has changed since they were read."""

    def __init__(self, player_id: str, stored: Iterable[Best], now: datetime | None = None) -> None:
        self._player_id, self.periods = player_id, periods(now or clock.now())
        self._stored = {best.key: best for best in stored}
        self._bests = {key: best for key, best in self._stored.items() if self._is_current(best)}

    def on(self, board: Board, period: PeriodName) -> list[Best]:
        """Return the best in each of the board's variants that has one, best first."""
        found = (self._bests.get((board.game, v, board.measure, period)) for v in board.variants)
        return sorted(filter(None, found), key=lambda best: best.place)

    def offer(self, best: Best) -> None:
        held, ends = self._bests.get(best.key), self.periods[best.period].ends
        if held and ends and held.achieved_at >= ends:  # a request from after midnight came first
            return
        if self._is_current(best) and (held is None or best.place < held.place):
            self._bests[best.key] = best

    def add(self, result: Result, boards: Sequence[Board]) -> bool:
        """Count a new or changed result. Return False if only `work_out` can tell what it does."""
        measures = self._measures(result.game, result.variant, boards)
        offered = self._candidates(result, measures) if result.status == "ranked" else []
        # A board with a new measure may have been made after some of the variant's results.
        # One with a condition is made before them, or is filled by a migration.
        filled = {BY_SCORE, *(board.measure for board in boards if board.only)}
        unseen = any(
            best.measure not in filled and best.period == "all" and best.key not in self._bests
            for best in offered
        )
        for best in offered:
            self.offer(best)
        own = {best for best in self._bests.values() if best.run_id == result.run_id}
        return not unseen and own <= set(offered)

    def work_out(self, boards: Sequence[Board], variants: Collection[tuple[str, str]]) -> None:
        """Find the bests in these pairs of a game and a variant from all their results."""
        self._bests = {key: best for key, best in self._bests.items() if key[:2] not in variants}
        for game, variant in variants:
            measures = self._measures(game, variant, boards)
            for scored in mysql.rows(
                _Scored,
                f"""SELECT run_id, game, variant, score, achieved_at
                           {"" if measures == {BY_SCORE} else ", summary"}
                    FROM results
                    WHERE player_id = %s AND game = %s AND variant = %s AND status = 'ranked'""",
                *(self._player_id, game, variant),
            ):
                for best in self._candidates(scored, measures):
                    self.offer(best)

    def save(self) -> None:
        gone = [
            (self._player_id, *key)
            for key, best in self._stored.items()
            if key not in self._bests and self._is_current(best)
        ]
        if gone:
            sql = "DELETE FROM bests WHERE (player_id, game, variant, measure, period) IN %s"
            mysql.defer(sql, gone)
        changed = set(self._bests.values()) - set(self._stored.values())
        if rows := [(self._player_id, *astuple(best)) for best in changed]:
            mysql.defer(
                f"""INSERT INTO bests (player_id, {", ".join(Best.__struct_fields__)})
                    VALUES {mysql.slots(rows)} AS new ON DUPLICATE KEY UPDATE
                    tenths = new.tenths, achieved_at = new.achieved_at, run_id = new.run_id""",
                *rows,
            )

    def _is_current(self, best: Best) -> bool:
        return best.achieved_at >= self.periods[best.period].starts

    def _measures(self, game: str, variant: str, boards: Sequence[Board]) -> set[Measure]:
        ranked = {b.measure for b in boards if b.game == game and variant in b.variants}
        return {BY_SCORE, *ranked, *(key[2] for key in self._stored if key[:2] == (game, variant))}

    def _candidates(self, result: Result | _Scored, measures: set[Measure]) -> list[Best]:
        return [
            Best(
                game=result.game,
                variant=result.variant,
                measure=measure,
                period=period,
                tenths=tenths,
                achieved_at=result.achieved_at,
                run_id=result.run_id,
            )
            for measure in measures
            if (tenths := _tenths(figure_in(measure, result.score, result.summary)))
            for period in self.periods
        ]


def _tenths(figure: object) -> int:
    """Return a figure as MySQL would round it, or 0 if it is not one that takes a rank."""
    try:
        tenths = int((msgspec.convert(figure, Decimal) * 10).to_integral(ROUND_HALF_UP))
    except (ValueError, ArithmeticError):
        return 0
    return tenths if 0 < tenths < OUT_OF_REACH else 0


def of_player(player_id: str) -> list[Best]:
    return mysql.rows(Best, "SELECT * FROM bests WHERE player_id = %s", player_id)


def for_board(player_id: str, board: Board) -> Bests:
    sql = "SELECT * FROM bests WHERE player_id = %s AND game = %s AND variant IN %s"
    return Bests(player_id, mysql.rows(Best, sql, player_id, board.game, board.variants or [""]))


def ask_beside(result: Result, declared: Sequence[Board], now: datetime) -> mysql.Later[Bests]:
    """Ask for the player's bests in every variant that shares a board with the result's."""
    found = mysql.ask(
        Best,
        """SELECT * FROM bests WHERE player_id = %s AND game = %s AND variant IN %s
           UNION ALL SELECT STRAIGHT_JOIN bests.*
           FROM board_variants AS own JOIN board_variants AS other USING (board) JOIN bests
               ON (player_id, bests.game, bests.variant) = (%s, other.game, other.variant)
           WHERE own.game = %s AND own.variant = %s AND other.variant != own.variant""",
        *(result.player_id, result.game),
        [result.variant, *(variant for board in declared for variant in board.variants)],
        *(result.player_id, result.game, result.variant),
    )
    return lambda: Bests(result.player_id, found(), now)


def hand_over(guest_id: str, player_id: str) -> None:
    bests = Bests(player_id, of_player(player_id))
    for best in of_player(guest_id):
        bests.offer(best)
    bests.save()
