from collections.abc import Mapping, Sequence
from datetime import date, datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.accounts.players import Player
from chalicelib.problems import invalid
from chalicelib.public import profiles
from chalicelib.runs import daily
from chalicelib.runs.daily import DailyEntry
from chalicelib.runs.scoring import Scoring
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Profiles and dailies")

LEADERS_LISTED = 10


class DailyQuery(Struct):
    day: date | None = None


class OwnTry(Struct):
    """The figures are null until the run has a score that counts."""

    run: str
    score: float | None = None
    rank: int | None = None
    of: int | None = None


class DailyGame(Struct):
    game: str
    entries: list[DailyEntry]
    me: OwnTry | None


class Dailies(Struct):
    day: date
    replays_open_at: datetime
    replays_open: bool
    verified: bool
    games: list[DailyGame]


@routes.get("/daily")
def read_dailies(query: DailyQuery, player: CallerIfKnown, daily_games: Sequence[str]) -> Dailies:
    """For today or an earlier UTC day, each challenge's top ten and the caller's try."""
    now = clock.now()
    day = query.day or now.date()
    if day > now.date():
        raise invalid("day", "day must be today or earlier, in UTC.")
    games = [
        DailyGame(game, daily.leaders(day, game, LEADERS_LISTED), _own_try(player, day, game))
        for game in daily_games
    ]
    opens_at = daily.closes_at(day)
    return Dailies(day, opens_at, now >= opens_at, daily.may_try(player), games)


@routes.get("/players/{nickname}")
def read_profile(nickname: str, scorings: Mapping[str, Scoring]) -> profiles.Profile:
    """A registered player's bests, ranks, achievements, streak and latest ranked scores."""
    return profiles.of(nickname, scorings)


@routes.get("/achievements")
def list_achievements(player: CallerIfKnown, scorings: Mapping[str, Scoring]) -> profiles.Badges:
    """Every achievement, with when the caller earned it."""
    return profiles.Badges(profiles.badges(player.id if player else None, scorings))


def _own_try(player: Player | None, day: date, game: str) -> OwnTry | None:
    spent = daily.try_of(player.id, day, game) if player else None
    if spent is None or spent.score is None:
        return OwnTry(spent.run_id) if spent else None
    return OwnTry(spent.run_id, spent.score, *daily.rank_of(day, game, spent.score))
