"""What the routes for races take and give."""

from datetime import datetime
from typing import Literal

from msgspec import Struct, field

from chalicelib.games.cybertyper.models import (
    Count,
    LevelNumber,
    ListId,
    PlayerName,
    SprintSeconds,
    TyperTicket,
)
from chalicelib.runs.rules_versions import CanPlay

RaceMode = Literal["overdrive", "sprint"]
RaceStatus = Literal["waiting", "racing", "over"]


class JoinRace(CanPlay):
    player_name: PlayerName


class NewRace(JoinRace):
    """Overdrive needs a `level`, and Sprint takes `seconds`. A `host` does not race."""

    level: LevelNumber | None = None
    mode: RaceMode = "overdrive"
    seconds: SprintSeconds | None = None
    word_list: ListId | None = field(default=None, name="list")
    host: bool = False


class RaceSettings(Struct):
    """These replace all of the race's settings, so without `list` it is on the arcade's words."""

    level: LevelNumber | None = None
    mode: RaceMode = "overdrive"
    seconds: SprintSeconds | None = None
    word_list: ListId | None = field(default=None, name="list")


class RemoveRacer(Struct):
    """No two racers in a race have the same `name`."""

    name: PlayerName


class StartRound(CanPlay):
    """`round` is one more than the race's, so that two who press at once start one round."""

    round: Count


class Left(Struct):
    left: bool = True


class RaceInvitation(Struct, omit_defaults=True):
    """Unless the race is `hosted`, `host` is whoever has been there longest, or null if nobody is.

    `seconds` is a Sprint's. A `list` without a `list_title` has been hidden or deleted.
    """

    host: str | None
    level: int
    racers: int
    full: bool
    hosted: bool = False
    mode: RaceMode = "overdrive"
    seconds: int | None = None
    word_list: str | None = field(default=None, name="list")
    list_title: str | None = None


class HostView(Struct):
    name: str
    me: bool
    online: bool


class RacerView(Struct):
    """`score` is the racer's own report until they have `finished`, and verified from then on.

    A `late` racer's run arrived after the round had closed, and has no place. Nor has one that
    is `disallowed`, as too fast. `wpm` is the standard WPM that their page last reported.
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
    wpm: float | None
    disallowed: bool


class Standings(Struct):
    """What a socket's poll gets."""

    round: int
    status: RaceStatus
    now: datetime
    closes_at: datetime
    racers: list[RacerView]
    host: HostView | None


class RaceView(Standings):
    """`ticket` is the caller's own, while they have a run to play.

    `closes_at` comes forward while only racers who are offline are awaited. `last_round` is how
    the round before this one ended. The settings may have changed since a round, so `round_mode`
    and `last_round_mode` say what its scores measure. A `list` without a `list_title` has been
    hidden or deleted. `club` is set for a heat of a club's race.
    """

    id: str
    level: int
    mode: RaceMode
    seconds: int
    word_list: str | None = field(name="list")
    list_title: str | None
    starts_at: datetime
    round_mode: RaceMode
    last_round_mode: RaceMode
    ticket: TyperTicket | None
    last_round: list[RacerView]
    club: str | None
