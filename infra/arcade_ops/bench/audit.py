"""Checking the databases against what simulated players were told."""

import json
from collections.abc import Iterator

from arcade_ops.bench.traffic import Record
from chalicelib import catalog
from chalicelib.boards import bands, service
from chalicelib.boards.board import Board
from chalicelib.games.dungeon import store as dungeon
from chalicelib.games.empires import store as empires
from chalicelib.games.empires.ledger import every_entry
from chalicelib.games.empires.rules.content import NOTHING
from chalicelib.jobs import sweep
from chalicelib.runs import results
from chalicelib.stores import mysql


def discrepancies(record: Record) -> Iterator[str]:
    sweep.run_jobs()
    for run_id, score in record.scores.items():
        if (result := results.find(run_id)) is None or result.score != score:
            yield f"run {run_id} was told {score}, and has {result and result.score}"
    for run_id, moves in record.dungeon_moves.items():
        saved = dungeon.find(run_id, frames=moves + 2)
        if saved is None or (saved.run.moves, len(saved.frames)) != (moves, moves + 1):
            yield f"dungeon run {run_id} does not hold its {moves} moves"
    for player_id, started in record.adventures.items():
        ledger, realm = list(every_entry(player_id, 0)), empires.require(player_id).realm
        if sum((entry.change.goods for entry in ledger), NOTHING) != realm.goods:
            yield f"the ledger of {player_id} does not add up"
        if sum(entry.kind == "started" for entry in ledger) != started:
            yield f"{player_id} was told of {started} adventures, and the ledger differs"
    for board in service.own_boards(catalog.BOARDS, games=catalog.SCORINGS).values():
        yield from _wrong_ranks(board)


def _wrong_ranks(board: Board) -> Iterator[str]:
    figure = "CAST(JSON_EXTRACT(summary, %s) AS DECIMAL(12, 1))" if board.ranked_by else "score"
    condition = "JSON_CONTAINS(summary, %s)" if board.only else "TRUE"
    sums = mysql.tuples(
        f"""SELECT player_id, SUM(best) FROM (
                SELECT player_id, {"MIN" if board.lowest_first else "MAX"}(figure) AS best FROM (
                    SELECT player_id, variant, {figure} AS figure FROM results
                    WHERE game = %s AND variant IN %s AND status = 'ranked' AND {condition}
                ) AS counted WHERE figure > 0 GROUP BY player_id, variant
            ) AS bests GROUP BY player_id""",
        *([f"$.{board.ranked_by}"] if board.ranked_by else []),
        *(board.game, board.variants),
        *([json.dumps(dict([board.only]))] if board.only else []),
    )
    earned = [(player_id, board.stored_form(total)) for player_id, total in sums]
    listed = "SELECT player_id, tenths FROM board_entries WHERE board = %s AND period = 'all'"
    if set(earned) != set(mysql.tuples(listed, board.id)):
        yield f"board {board.id} differs from the results"
    scores = [tenths for _, tenths in earned]
    for score in set(scores):
        counted = (len(scores), [sum(other > score for other in scores)])
        if bands.count_above((board.id, "all"), score) != counted:
            yield f"board {board.id} ranks {board.score_of(score)} wrongly"
