"""Working out from a player's results what their entries should be."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal

from msgspec import Struct

from chalicelib import clock
from chalicelib.boards.board import Board, daily_place, periods, without_edition
from chalicelib.stores import mysql


class Entry(Struct, frozen=True):
    board: str
    period: str
    player_id: str
    tenths: int
    achieved_at: datetime
    run_id: str


class Best(Struct):
    game: str
    variant: str
    score: Decimal
    achieved_at: datetime
    run_id: str


class DailyScore(Struct):
    game: str
    day: date
    score: Decimal
    achieved_at: datetime
    run_id: str


def on_boards(player_id: str, boards: Sequence[Board], now: datetime) -> Iterator[Entry]:
    """Yield the player's entry in each current period of each board on which they have one."""
    by_measure = defaultdict(list)
    for board in boards:
        by_measure[board.ranked_by, board.lowest_first].append(board)
    for alike in by_measure.values():
        by_variant = defaultdict(list)
        for place, best in enumerate(_bests(player_id, alike, now)):
            by_variant[best.game, best.variant].append((place, best))
        for board in alike:
            placed = sorted(each for v in board.variants for each in by_variant[board.game, v])
            yield from _entries(player_id, board, [best for _, best in placed], now)


def on_dailies(player_id: str, day: date | None = None) -> Iterator[Entry]:
    """Yield the player's entry in each challenge of one day, or of every day."""
    sql = """SELECT tries.*, achieved_at FROM daily_tries AS tries JOIN results USING (run_id)
             WHERE tries.player_id = %s AND (%s IS NULL OR day = %s) AND tries.score > 0"""
    for scored in mysql.rows(DailyScore, sql, player_id, day, day):
        board, period = daily_place(scored.game, scored.day)
        yield _entry(board, period, player_id, tenths=int(scored.score * 10), by=scored)


def would_be_entry(player_id: str, board: Board, period_key: str) -> Entry | None:
    """Return the entry that a guest's results would give them if they signed up."""
    entries = on_boards(player_id, [board], clock.now())
    return next((entry for entry in entries if entry.period == period_key), None)


def _bests(player_id: str, boards: Sequence[Board], now: datetime) -> list[Best]:
    """Return each variant's best of today, of the rest of the week, and of before, best first."""
    ranked_by, current = boards[0].ranked_by, periods(now)
    measure = "JSON_VALUE(summary, %s RETURNING DECIMAL(12, 1))" if ranked_by else "score"
    order = f"ORDER BY score {'ASC' if boards[0].lowest_first else 'DESC'}, achieved_at, run_id"
    return mysql.rows(
        Best,
        f"""SELECT * FROM (
                SELECT *, ROW_NUMBER() OVER (
                    PARTITION BY game, variant, achieved_at >= %s, achieved_at >= %s {order}
                ) AS place FROM (
                    SELECT game, variant, {measure} AS score, achieved_at, run_id FROM results
                    WHERE player_id = %s AND game IN %s AND variant IN %s AND status = 'ranked'
                ) AS measured WHERE score > 0
            ) AS ranked WHERE place = 1 {order}""",
        *(current["weekly"].starts, current["daily"].starts),
        *([f'$."{ranked_by}"'] if ranked_by else []),
        player_id,
        sorted({board.game for board in boards}),
        sorted({variant for board in boards for variant in board.variants}) or [""],
    )


def _entries(player_id: str, board: Board, bests: list[Best], now: datetime) -> Iterator[Entry]:
    needed = len(set(map(without_edition, board.variants))) if board.lowest_first else 1
    for period in periods(now).values():
        counted = {
            without_edition(best.variant): best
            for best in reversed(bests)
            if best.achieved_at >= period.starts
        }.values()
        if counted and len(counted) >= needed:
            last = max(counted, key=lambda best: best.achieved_at)
            tenths = board.stored_form(sum(best.score for best in counted))
            yield _entry(board.id, period.key, player_id, tenths=tenths, by=last)


def _entry(board: str, period: str, player_id: str, *, tenths: int, by: Best | DailyScore) -> Entry:
    return Entry(
        board=board,
        period=period,
        player_id=player_id,
        tenths=tenths,
        achieved_at=by.achieved_at,
        run_id=by.run_id,
    )
