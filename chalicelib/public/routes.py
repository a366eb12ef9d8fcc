from collections.abc import Mapping, Sequence

from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.boards.models import BoardPage
from chalicelib.problems import Problem
from chalicelib.public import dailies, profiles
from chalicelib.public.dailies import Dailies, DailyBoardQuery, DailyQuery
from chalicelib.runs.scoring import Scoring
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Profiles and dailies")


@routes.get("/daily")
def read_dailies(query: DailyQuery, player: CallerIfKnown, daily_games: Sequence[str]) -> Dailies:
    """For today or an earlier UTC day, each challenge's top ten and the caller's try."""
    return dailies.standings(query.day, player, daily_games)


@routes.get("/daily/{game}")
def read_daily_board(
    game: str, query: DailyBoardQuery, player: CallerIfKnown, daily_games: Sequence[str]
) -> BoardPage:
    """A page of one day's challenge, as of any board. It is `watchable` once its replays open."""
    if game not in daily_games:
        raise Problem(404, "unknown_board", "No such game has a daily challenge.")
    return dailies.board_page(game, query, player)


@routes.get("/players/{nickname}")
def read_profile(nickname: str, scorings: Mapping[str, Scoring]) -> profiles.Profile:
    """A registered player's bests, ranks, dailies, achievements, streak and latest scores."""
    return profiles.of(nickname, scorings)


@routes.get("/achievements")
def list_achievements(player: CallerIfKnown, scorings: Mapping[str, Scoring]) -> profiles.Badges:
    """Every achievement, with when the caller earned it."""
    return profiles.Badges(profiles.badges(player.id if player else None, scorings))
