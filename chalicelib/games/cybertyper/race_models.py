"""What the routes for races take and give."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from chalicelib.games.cybertyper.models import Count, LevelNumber, PlayerName, TyperTicket
from chalicelib.runs.rules_versions import CanPlay


class JoinRace(CanPlay):
    player_name: PlayerName


class NewRace(JoinRace):
    level: LevelNumber


class StartRound(CanPlay):
    """`round` is one more than the race's, so that two who press at once start one round."""

    round: Count


class Left(Struct):
    left: bool = True


class RaceInvitation(Struct):
    """`host` is whoever has been there longest, or null if everyone has left."""

    host: str | None
    level: int
    racers: int
    full: bool


class RacerView(Struct):
    """`score` is the racer's own report until they have `finished`, and verified from then on.

    A `late` racer's run arrived after the round had closed, and has no place.
    """

    name: str
    house: str | None
    me: bool
    online: bool
    left: bool
    racing: bool
    finished: bool
    score: float
    hp: float | None
    place: int | None
    late: bool


class RaceView(Struct):
    """`ticket` is the caller's own, while they have a run to play.

    `closes_at` comes forward while only racers who are offline are awaited. `last_round` is how
    the round before this one ended.
    """

    id: str
    level: int
    round: int
    status: Literal["waiting", "racing", "over"]
    now: datetime
    starts_at: datetime
    closes_at: datetime
    seconds: int
    racers: list[RacerView]
    ticket: TyperTicket | None
    last_round: list[RacerView]
