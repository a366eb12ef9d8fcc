"""Filling a newly declared board from the results that are there already, in a migration."""

from chalicelib import clock
from chalicelib.boards import bands
from chalicelib.boards.board import OUT_OF_REACH, Board, Period, PeriodName, periods
from chalicelib.stores import mysql

SLOW_STATEMENT_S = 600


def fill(board: Board) -> None:
    """Work out every player's bests and entries on a board of one variant.

    Nothing else may be writing to the board. Doing it again gives the same rows.
    """
    if len(board.variants) != 1:
        raise ValueError(f"{board.id} must have one variant, to be filled.")
    for name, period in periods(clock.now()).items():
        with mysql.transaction(SLOW_STATEMENT_S):
            _fill_bests(board, name, period)
            _fill_entries(board, name, period)
            bands.recount((board.id, period.key))


def _fill_bests(board: Board, name: PeriodName, period: Period) -> None:
    field = "JSON_VALUE(summary, %s RETURNING DECIMAL(12, 1))"
    ranked_by = [f"$.{board.ranked_by}"] if board.ranked_by else []
    # Python writes True, and JSON true.
    wanted = board.only and {"True": "true", "False": "false"}.get(text := str(board.only[1]), text)
    condition = [f"$.{board.only[0]}", wanted] if board.only else []
    mysql.execute(
        f"""REPLACE INTO bests
                (player_id, game, variant, measure, period, tenths, achieved_at, run_id)
            SELECT player_id, game, variant, %s, %s, figure * 10, achieved_at, run_id FROM (
                SELECT counted.*, ROW_NUMBER() OVER (
                    PARTITION BY player_id
                    ORDER BY figure {"ASC" if board.lowest_first else "DESC"}, achieved_at, run_id
                ) AS place FROM (
                    SELECT player_id, game, variant, achieved_at, run_id,
                           {field if ranked_by else "score"} AS figure
                    FROM results
                    WHERE game = %s AND variant = %s AND status = 'ranked' AND achieved_at >= %s
                        {"AND JSON_UNQUOTE(JSON_EXTRACT(summary, %s)) = %s" if condition else ""}
                ) AS counted WHERE figure > 0
            ) AS placed WHERE place = 1""",
        *(board.measure, name, *ranked_by, board.game, board.variants[0], period.starts),
        *condition,
    )


def _fill_entries(board: Board, name: PeriodName, period: Period) -> None:
    stored_form = f"{OUT_OF_REACH} - tenths" if board.lowest_first else "tenths"
    mysql.execute(
        f"""REPLACE INTO board_entries (board, period, player_id, tenths, achieved_at, run_id)
           SELECT %s, %s, player_id, {stored_form}, achieved_at, run_id
           FROM bests JOIN players ON players.id = player_id
           WHERE game = %s AND variant = %s AND measure = %s AND period = %s AND achieved_at >= %s
               AND NOT guest AND NOT banned""",
        *(board.id, period.key, board.game, board.variants[0], board.measure, name, period.starts),
    )
