from collections.abc import Mapping

from chalicelib.profiles import service
from chalicelib.runs.scoring import Scoring
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Profiles and dailies")


@routes.get("/players/{nickname}")
def read_profile(
    nickname: str, scorings: Mapping[str, Scoring], dailies: Mapping[str, str]
) -> service.Profile:
    """A registered player's bests, ranks, dailies, achievements, streak and latest scores.

    A former nickname leads to the same, with the present one as `nickname`.
    """
    return service.of(nickname, scorings, dailies)
