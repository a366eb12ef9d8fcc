from collections.abc import Sequence

from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.boards.models import BoardPage
from chalicelib.dailies import standings
from chalicelib.dailies.standings import Dailies, DailyBoardQuery, DailyQuery
from chalicelib.problems import Problem
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Profiles and dailies")


@routes.get("/daily")
def read_dailies(query: DailyQuery, player: CallerIfKnown, daily_games: Sequence[str]) -> Dailies:
    """For today or an earlier UTC day, each challenge's top ten and the caller's try."""
    return standings.of_day(query.day, player, daily_games)


@routes.get("/daily/{game}")
def read_daily_board(
    game: str, query: DailyBoardQuery, player: CallerIfKnown, daily_games: Sequence[str]
) -> BoardPage:
    """A page of one day's challenge, as of any board. It is `watchable` once its replays open."""
    if game not in daily_games:
        raise Problem(404, "unknown_board", "No such game has a daily challenge.")
    return standings.board_page(game, query, player)
