from collections.abc import Mapping, Sequence

from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.boards import service
from chalicelib.boards.board import Board
from chalicelib.boards.models import BoardInfo, BoardPage, BoardQuery, Boards, RankQuery, Ranks
from chalicelib.web.routes import Routes

routes = Routes("/api/boards", tag="Leaderboards")


@routes.get("")
def list_boards(boards: Sequence[Board], scorings: Mapping[str, object]) -> Boards:
    """The arcade's own leaderboards."""
    own = service.own_boards(boards, games=scorings)
    return Boards([BoardInfo(name, board.title, board.game) for name, board in own.items()])


@routes.get("/{board_id}")
def read_board(
    board_id: str, query: BoardQuery, player: CallerIfKnown, boards: Sequence[Board]
) -> BoardPage:
    """A page of personal bests. Equal scores share a rank, and are listed earliest first.

    `around=me` centres the page on the caller, or gives the top if they have no entry.
    """
    return service.page(service.find(board_id, boards), query, player)


@routes.get("/{board_id}/rank")
def rank_score(
    board_id: str, query: RankQuery, player: CallerIfKnown, boards: Sequence[Board]
) -> Ranks:
    """The exact rank and percentile of a score."""
    return service.ranks(service.find(board_id, boards), query, player)
