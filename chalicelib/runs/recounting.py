"""Working out afresh all that is kept up from a player's results."""

from collections.abc import Sequence

from chalicelib.accounts.holdings import Holdings
from chalicelib.boards import entries
from chalicelib.boards.board import Board
from chalicelib.runs import play_days
from chalicelib.stores import backlog, mysql

# The index `untallied` is on this same expression. Earlier releases keep one mark, or neither.
UNCOUNTED = (
    "STRCMP(CONCAT(counted_as, tallied_as), CONCAT(status, score, status, score)) IN (-1, 1)"
)


def recount(player_id: str, boards: Sequence[Board], holdings: Holdings = ()) -> None:
    # A whole history may need longer than a request's statements are given.
    with mysql.transaction(backlog.SECONDS_PER_JOB):
        entries.derive(player_id, boards)
        play_days.note_all(player_id)
        for holding in holdings:
            holding.recount(player_id)
        mysql.defer(
            f"""UPDATE results SET counted_as = CONCAT(status, score), tallied_as = counted_as
                WHERE player_id = %s AND {UNCOUNTED}""",
            player_id,
        )


def catch_up(boards: Sequence[Board], holdings: Holdings = ()) -> int:
    """Count what an earlier release stored or changed, during a deploy or a rollback."""
    sql = f"""SELECT DISTINCT player_id FROM results FORCE INDEX (untallied)
              WHERE {UNCOUNTED} LIMIT %s"""
    return backlog.work_off(
        lambda most: mysql.column(sql, most), lambda id: recount(id, boards, holdings)
    )
