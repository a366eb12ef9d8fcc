"""Boards that are made at run time. Every use finds its rows by key, so there can be any number."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from chalicelib.boards.board import DAILY_PREFIX, Board
from chalicelib.stores import mysql

SELECT = """SELECT boards.*,
                   (SELECT JSON_ARRAYAGG(variant) FROM board_variants WHERE board = id) AS variants
            FROM boards"""


@mysql.transactional
def create(board: Board) -> None:
    """Make a board, which the results that follow will fill. A repeat adds any new variants."""
    if not board.variants or board.id.startswith(DAILY_PREFIX):
        raise ValueError(f"A board needs a variant, and an id that does not begin {DAILY_PREFIX}.")
    if board.unit:
        raise ValueError(f"{board.id} has a unit, so its game must declare it.")
    sql = "SELECT variant FROM board_variants WHERE board = %s"
    had = mysql.column(sql, board.id) if board.lowest_first else []
    if had and {*board.variants} - {*had}:
        raise ValueError(f"{board.id} ranks lowest first, so a new variant needs a new board.")
    # The condition shares a column with the field, so that no release reads one without the other.
    ranked_by = board.measure[1:] or None
    mysql.execute(
        """INSERT INTO boards (id, title, game, watchable, lowest_first, ranked_by) VALUES %s
           ON DUPLICATE KEY UPDATE id = id""",
        (board.id, board.title, board.game, board.watchable, board.lowest_first, ranked_by),
    )
    mysql.execute_many(
        """INSERT INTO board_variants (game, variant, board) VALUES (%s, %s, %s)
           ON DUPLICATE KEY UPDATE board = board""",
        [(board.game, variant, board.id) for variant in board.variants],
    )


@mysql.transactional
def delete(board_id: str) -> None:
    """Delete a board and its entries. The results that they came from stay."""
    if mysql.execute("DELETE FROM boards WHERE id = %s", board_id):
        for table in ("board_entries", "board_bands"):
            mysql.execute(f"DELETE FROM {table} WHERE board = %s", board_id)


def give_name(board_id: str, name: str, position: int | None = None) -> None:
    """Point a name at a board, in place of whichever board had it."""
    sql = "REPLACE INTO board_names (name, board, position) VALUES (%s, %s, %s)"
    mysql.execute(sql, name, board_id, position)


@mysql.transactional
def list_as_own(game: str, ids_by_name: Mapping[str, str]) -> None:
    """Make these, in this order, the boards that the arcade lists for the game."""
    mysql.execute(
        """UPDATE board_names JOIN boards ON id = board SET position = NULL
           WHERE position IS NOT NULL AND game = %s""",
        game,
    )
    for position, (name, board_id) in enumerate(ids_by_name.items()):
        give_name(board_id, name, position)


def listed() -> dict[str, Board]:
    """Return the boards that the arcade lists, by name, in order."""
    sql = "SELECT name, board FROM board_names WHERE position IS NOT NULL ORDER BY position"
    ids = dict(mysql.tuples(sql))
    found = mysql.rows(Board, f"{SELECT} WHERE id IN %s", list(ids.values())) if ids else []
    boards = {board.id: _unpacked(board) for board in found}
    return {name: boards[id] for name, id in ids.items() if id in boards}


def find(name: str) -> Board | None:
    named = "(SELECT board FROM board_names WHERE name = %s)"
    found = mysql.row(Board, f"{SELECT} WHERE id = COALESCE({named}, %s)", name, name)
    return _unpacked(found) if found else None


def ask_fed_by(game: str, variant: str) -> mysql.Later[list[Board]]:
    fed = "SELECT board FROM board_variants WHERE game = %s AND variant = %s"
    found = mysql.ask(Board, f"{SELECT} WHERE id IN ({fed})", game, variant)
    return lambda: list(map(_unpacked, found()))


def fed_by_any(variants: Collection[tuple[str, str]]) -> list[Board]:
    """Return the boards that rank any of these pairs of a game and a variant."""
    fed = "SELECT board FROM board_variants WHERE (game, variant) IN %s"
    found = mysql.rows(Board, f"{SELECT} WHERE id IN ({fed})", [*variants]) if variants else []
    return list(map(_unpacked, found))


def played_by(player_id: str) -> list[Board]:
    fed = "SELECT board FROM bests JOIN board_variants USING (game, variant) WHERE player_id = %s"
    return list(map(_unpacked, mysql.rows(Board, f"{SELECT} WHERE id IN ({fed})", player_id)))


def _unpacked(stored: Board) -> Board:
    ranked_by, _, condition = (stored.ranked_by or "").partition("?")
    field, _, wanted = condition.partition("=")
    return replace(stored, ranked_by=ranked_by or None, only=(field, wanted) if field else None)
