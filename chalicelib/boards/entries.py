"""Keeping a player's entries equal to what their results say."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import astuple

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.boards import bands
from chalicelib.boards.board import Board, Period, daily_board_id, daily_place, periods
from chalicelib.stores import mysql

SWEPT_ROWS = 20_000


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


@mysql.transactional
def derive(player_id: str, boards: Sequence[Board]) -> None:
    """The one way that boards change: after a new or removed result, a sign-up or a deletion."""
    player = players.lock(player_id)
    current = periods(clock.now())
    games = sorted({board.game for board in boards})
    wanted: set[Entry] = set()
    if player and player.ranked:
        bests = _bests(player_id, boards, current["weekly"], current["daily"])
        wanted = set(_entries(player_id, boards, list(current.values()), bests))
        wanted.update(_daily_entries(player_id, games))
    held = set(
        mysql.rows(
            Entry,
            """SELECT * FROM board_entries
               WHERE player_id = %s AND (board IN %s AND period IN %s OR board IN %s)""",
            player_id,
            [board.id for board in boards],
            [period.key for period in current.values()],
            [daily_board_id(game) for game in games],
        )
    )
    changes: Counter[tuple[bands.Place, int]] = Counter()
    if gone := held - wanted:
        keys = [(entry.board, entry.period, player_id) for entry in gone]
        mysql.execute("DELETE FROM board_entries WHERE (board, period, player_id) IN %s", keys)
        changes.subtract(((entry.board, entry.period), entry.tenths) for entry in gone)
    if new := wanted - held:
        columns, slots = ", ".join(Entry.__struct_fields__), ", ".join(["%s"] * len(new))
        mysql.execute(f"INSERT INTO board_entries ({columns}) VALUES {slots}", *map(astuple, new))
        changes.update(((entry.board, entry.period), entry.tenths) for entry in new)
    bands.adjust(changes)


def would_be_entry(player_id: str, board: Board, period: Period) -> Entry | None:
    """Return the entry that a guest's results would give them if they signed up."""
    current = periods(clock.now())
    bests = _bests(player_id, [board], current["weekly"], current["daily"])
    return next(_entries(player_id, [board], [period], bests), None)


def forget_past_periods(boards: Sequence[Board]) -> int:
    kept = periods(clock.now() - timedelta(hours=1))
    past = "(period BETWEEN 'd' AND %s OR period BETWEEN 'w' AND %s) AND period NOT IN %s"
    keys = (kept["daily"].key, kept["weekly"].key)
    return sum(
        mysql.execute(
            f"DELETE FROM {table} WHERE board IN %s AND {past} LIMIT %s",
            *([board.id for board in boards], *keys, keys, SWEPT_ROWS),
        )
        for table in ("board_entries", "board_bands")
    )


def _bests(player_id: str, boards: Sequence[Board], week: Period, day: Period) -> list[Best]:
    """For each variant, the best of today, of the rest of the week, and of before. Best first."""
    order = "ORDER BY score DESC, achieved_at, run_id"
    return mysql.rows(
        Best,
        f"""SELECT * FROM (
                SELECT game, variant, score, achieved_at, run_id, ROW_NUMBER() OVER (
                    PARTITION BY game, variant, achieved_at >= %s, achieved_at >= %s {order}
                ) AS place
                FROM results
                WHERE player_id = %s AND game IN %s AND status = 'ranked' AND score > 0
            ) AS ranked WHERE place = 1 {order}""",
        *(week.starts, day.starts, player_id, [board.game for board in boards]),
    )


def _daily_entries(player_id: str, games: Sequence[str]) -> Iterator[Entry]:
    sql = """SELECT tries.*, achieved_at FROM daily_tries AS tries JOIN results USING (run_id)
             WHERE tries.player_id = %s AND tries.game IN %s AND tries.score > 0"""
    for scored in mysql.rows(DailyScore, sql, player_id, games):
        board, period = daily_place(scored.game, scored.day)
        tenths = int(scored.score * 10)
        yield Entry(board, period, player_id, tenths, scored.achieved_at, scored.run_id)


def _entries(
    player_id: str, boards: Sequence[Board], current: list[Period], bests: list[Best]
) -> Iterator[Entry]:
    for board in boards:
        for period in current:
            counted = {
                best.variant: best
                for best in reversed(bests)
                if best.game == board.game
                and best.variant in board.variants
                and best.achieved_at >= period.starts
            }.values()
            if counted:
                last = max(counted, key=lambda best: best.achieved_at)
                tenths = int(sum(best.score for best in counted) * 10)
                yield Entry(board.id, period.key, player_id, tenths, last.achieved_at, last.run_id)
