from collections.abc import Mapping, Sequence

from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.public import dailies, profiles
from chalicelib.public.dailies import Dailies, DailyQuery
from chalicelib.runs.scoring import Scoring
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Profiles and dailies")


@routes.get("/daily")
def read_dailies(query: DailyQuery, player: CallerIfKnown, daily_games: Sequence[str]) -> Dailies:
    """For today or an earlier UTC day, each challenge's top ten and the caller's try."""
    return dailies.standings(query.day, player, daily_games)


@routes.get("/players/{nickname}")
def read_profile(nickname: str, scorings: Mapping[str, Scoring]) -> profiles.Profile:
    """A registered player's bests, ranks, achievements, streak and latest ranked scores."""
    return profiles.of(nickname, scorings)


@routes.get("/achievements")
def list_achievements(player: CallerIfKnown, scorings: Mapping[str, Scoring]) -> profiles.Badges:
    """Every achievement, with when the caller earned it."""
    return profiles.Badges(profiles.badges(player.id if player else None, scorings))
