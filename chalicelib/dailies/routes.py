from collections.abc import Mapping

from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.boards.models import BoardPage
from chalicelib.dailies import standings
from chalicelib.dailies.standings import Dailies, DailyBoardQuery, DailyQuery
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Profiles and dailies")


@routes.get("/daily")
def read_dailies(query: DailyQuery, player: CallerIfKnown, dailies: Mapping[str, str]) -> Dailies:
    """For today or an earlier UTC day, each challenge's top ten and the caller's try."""
    return standings.of_day(query.day, player, dailies)


@routes.get("/daily/{game}")
def read_daily_board(
    game: str, query: DailyBoardQuery, player: CallerIfKnown, dailies: Mapping[str, str]
) -> BoardPage:
    """A page of one day's challenge, as of any board. It is `watchable` once its replays open."""
    return standings.board_page(game, standings.game_of(game, dailies), query, player)
