"""Checking the databases against what simulated players were told."""

import json
from collections.abc import Iterator

from arcade_ops.bench.client import Record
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

COUNTS = {
    "club": "COUNT(*) FROM clubs WHERE name = %s",
    "join": "COUNT(*) FROM club_members WHERE club_id = %s AND player_id = %s",
    "contest": "COUNT(*) FROM contests WHERE club_id = %s",
    "contest try": """COUNT(*) FROM contest_tries JOIN contest_entries ON id = entry_id
                      WHERE contest_id = %s AND player_id = %s""",
    "challenge": "COUNT(*) FROM duels WHERE run_id = %s",
    "answer": "COALESCE(SUM(tries), 0) FROM duel_answers WHERE duel_id = %s AND player_id = %s",
    "word list": "COUNT(*) FROM creations WHERE title = %s",
    "draft": "COUNT(*) FROM platformer_drafts WHERE text = %s",
    "published stage": "COUNT(*) FROM creations JOIN platformer_published USING (id) "
    "WHERE title = %s",
    "favourite": "COUNT(*) FROM creation_favourites WHERE creation_id = %s AND player_id = %s",
    "report": "COUNT(*) FROM creation_reports WHERE creation_id = %s AND player_id = %s",
    "rename": """COUNT(*) FROM former_nicknames JOIN accounts USING (player_id)
                 WHERE player_id = %s AND accounts.nickname = %s""",
    "hiding": """COUNT(*) FROM audit_log JOIN creations ON id = target
                 WHERE target = %s AND hidden_because IS NOT NULL""",
    "ban": "COUNT(*) FROM audit_log WHERE action = 'ban' AND player_id = %s AND INSTR(detail, %s)",
    "lifted ban": "COUNT(*) FROM audit_log WHERE action = 'lift_ban' AND player_id = %s",
}
"""How often each kind of write was done. None goes by a new row's id, which a repeat would lack."""
COUNTERS = {
    ("creations", "favourites"): "creation_favourites WHERE creation_id = id",
    ("creations", "open_reports"): "creation_reports WHERE creation_id = id AND NOT settled",
    ("contest_entries", "tries"): "contest_tries WHERE entry_id = id",
}
"""Columns that count other rows."""


def discrepancies(record: Record) -> Iterator[str]:
    sweep.run_jobs()
    for write, told in record.writes.items():
        (found,) = mysql.column(f"SELECT {COUNTS[write[0]]}", *write[1:])
        if not told <= found <= told + record.cut_short[write]:
            yield f"{write} was acknowledged {told} times, and done {found} times"
    for (table, column), rows in COUNTERS.items():
        sql = f"SELECT id FROM {table} WHERE {column} <> (SELECT COUNT(*) FROM {rows})"
        for id in mysql.column(sql):
            yield f"{table}.{column} of {id} differs from the rows that it counts"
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
