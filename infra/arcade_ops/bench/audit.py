"""Checking the databases against what simulated players were told."""

from collections.abc import Iterator

from arcade_ops.bench.traffic import Record
from chalicelib import catalog
from chalicelib.boards import bands, service
from chalicelib.games.dungeon import store as dungeon
from chalicelib.games.empires import store as empires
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
        ledger, realm = list(empires.every_entry(player_id, 0)), empires.require(player_id).realm
        if sum((entry.change.goods for entry in ledger), NOTHING) != realm.goods:
            yield f"the ledger of {player_id} does not add up"
        if sum(entry.kind == "started" for entry in ledger) != started:
            yield f"{player_id} was told of {started} adventures, and the ledger differs"
    for board in service.own_boards(catalog.BOARDS, games=catalog.SCORINGS).values():
        yield from _wrong_ranks(board.id, board.game, board.variants)


def _wrong_ranks(board: str, game: str, variants: tuple[str, ...]) -> Iterator[str]:
    earned = mysql.tuples(
        """SELECT player_id, CAST(SUM(best) * 10 AS SIGNED) FROM (
               SELECT player_id, MAX(score) AS best FROM results
               WHERE game = %s AND variant IN %s AND status = 'ranked' AND score > 0
               GROUP BY player_id, variant
           ) AS bests GROUP BY player_id""",
        *(game, variants),
    )
    listed = "SELECT player_id, tenths FROM board_entries WHERE board = %s AND period = 'all'"
    if set(earned) != set(mysql.tuples(listed, board)):
        yield f"board {board} differs from the results"
    scores = [tenths for _, tenths in earned]
    for score in set(scores):
        counted = (len(scores), [sum(other > score for other in scores)])
        if bands.count_above((board, "all"), score) != counted:
            yield f"board {board} ranks {score / 10} wrongly"
