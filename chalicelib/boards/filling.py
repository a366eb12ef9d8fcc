"""Filling a newly declared board from the results that are there already, in a migration."""

from chalicelib import clock
from chalicelib.boards import bands
from chalicelib.boards.board import Board, Period, PeriodName, periods
from chalicelib.stores import mysql

SLOW_STATEMENT_S = 600


def fill(board: Board) -> None:
    """Work out every player's bests and entries on a board of highest scores in one variant.

    Nothing else may be writing to the board. Doing it again gives the same rows.
    """
    if len(board.variants) != 1 or board.lowest_first or board.ranked_by:
        raise ValueError(f"{board.id} must rank the highest score in one variant, to be filled.")
    for name, period in periods(clock.now()).items():
        with mysql.transaction(SLOW_STATEMENT_S):
            _fill_bests(board, name, period)
            _fill_entries(board, name, period)
            bands.recount((board.id, period.key))


def _fill_bests(board: Board, name: PeriodName, period: Period) -> None:
    condition = [f"$.{board.only[0]}", str(board.only[1])] if board.only else []
    mysql.execute(
        f"""REPLACE INTO bests
                (player_id, game, variant, measure, period, tenths, achieved_at, run_id)
            SELECT player_id, game, variant, %s, %s, score * 10, achieved_at, run_id FROM (
                SELECT player_id, game, variant, score, achieved_at, run_id, ROW_NUMBER() OVER (
                    PARTITION BY player_id ORDER BY score DESC, achieved_at, run_id
                ) AS place FROM results
                WHERE game = %s AND variant = %s AND status = 'ranked' AND score > 0
                    AND achieved_at >= %s
                    {"AND JSON_UNQUOTE(JSON_EXTRACT(summary, %s)) = %s" if condition else ""}
            ) AS placed WHERE place = 1""",
        *(board.measure, name, board.game, board.variants[0], period.starts, *condition),
    )


def _fill_entries(board: Board, name: PeriodName, period: Period) -> None:
    mysql.execute(
        """REPLACE INTO board_entries (board, period, player_id, tenths, achieved_at, run_id)
           SELECT %s, %s, player_id, tenths, achieved_at, run_id
           FROM bests JOIN players ON players.id = player_id
           WHERE game = %s AND variant = %s AND measure = %s AND period = %s AND achieved_at >= %s
               AND NOT guest AND NOT banned""",
        *(board.id, period.key, board.game, board.variants[0], board.measure, name, period.starts),
    )
