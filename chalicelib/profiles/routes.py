from collections.abc import Mapping

from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.profiles import service
from chalicelib.runs.scoring import Scoring
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Profiles and dailies")


@routes.get("/players/{nickname}")
def read_profile(nickname: str, scorings: Mapping[str, Scoring]) -> service.Profile:
    """A registered player's bests, ranks, dailies, achievements, streak and latest scores."""
    return service.of(nickname, scorings)


@routes.get("/achievements")
def list_achievements(player: CallerIfKnown, scorings: Mapping[str, Scoring]) -> service.Badges:
    """Every achievement, with when the caller earned it."""
    return service.Badges(service.badges(player.id if player else None, scorings))
