from collections.abc import Sequence

from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.boards import service
from chalicelib.boards.board import Board
from chalicelib.boards.models import BoardInfo, BoardPage, BoardQuery, Boards, RankQuery, Ranks
from chalicelib.problems import Problem
from chalicelib.web.routes import Routes

routes = Routes("/api/boards", tag="Leaderboards")


@routes.get("")
def list_boards(boards: Sequence[Board]) -> Boards:
    """Every leaderboard."""
    return Boards([BoardInfo(board.id, board.title, board.game) for board in boards])


@routes.get("/{board_id}")
def read_board(
    board_id: str, query: BoardQuery, player: CallerIfKnown, boards: Sequence[Board]
) -> BoardPage:
    """A page of personal bests. Equal scores share a rank, and are listed earliest first.

    `around=me` centres the page on the caller, or gives the top if they have no entry.
    """
    return service.page(_find(boards, board_id), query, player)


@routes.get("/{board_id}/rank")
def rank_score(
    board_id: str, query: RankQuery, player: CallerIfKnown, boards: Sequence[Board]
) -> Ranks:
    """The exact rank and percentile of a score."""
    return service.ranks(_find(boards, board_id), query, player)


def _find(boards: Sequence[Board], board_id: str) -> Board:
    for board in boards:
        if board.id == board_id:
            return board
    raise Problem(404, "unknown_board", "There is no such board. GET /api/boards lists them.")
