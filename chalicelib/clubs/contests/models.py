"""What the routes for contests and races take and give."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from chalicelib.accounts.models import Text

Id = Annotated[str, Meta(max_length=80)]
Settings = Annotated[dict[Id, Annotated[str, Meta(max_length=400)]], Meta(max_length=20)]
LocalTime = Annotated[
    str, Meta(max_length=16, description="A time on the leader's own clock: 2027-03-22T09:00.")
]
State = Literal["upcoming", "open", "over"]
Outcome = Literal["unfinished", "counted", "held", "late", "no_score"]
HeatState = Literal["waiting", "racing", "over"]


class SettingChoice(Struct, frozen=True):
    value: str
    title: str


class ContestSetting(Struct, frozen=True):
    """One field of a form. Left out, it is the first of its `choices`.

    With a `creation_kind`, its value may also be the id or the link of such a creation.
    """

    id: str
    title: str
    choices: list[SettingChoice]
    creation_kind: str | None = None


class ContestKindView(Struct):
    """One thing that a contest can be. If it has `races`, the club can be called to race at it.

    A `chase` has no tries: a member enters once, and what they earn from then on is their score.
    """

    id: str
    game: str
    title: str
    about: str
    settings: list[ContestSetting]
    races: bool
    chase: bool


class ContestKindList(Struct):
    kinds: list[ContestKindView]


class NewContest(Struct):
    """`zone` is a name such as "Europe/Paris". By default it `starts` now, with `tries` unlimited.

    A `weekly` one has a round every week at the same local times, each with its own tries.
    """

    kind: Id
    zone: Id
    ends: LocalTime
    starts: LocalTime | None = None
    settings: Settings = {}
    title: Text | None = None
    tries: Annotated[int, Meta(ge=1, le=100)] | None = None
    weekly: bool = False


class ContestChange(Struct):
    """`stop` ends it "now", or lets the round that is open be a weekly contest's last."""

    title: Text | None = None
    stop: Literal["now", "repeating"] | None = None


class ContestsQuery(Struct):
    before: Id | None = None


class ContestQuery(Struct):
    """By default, the latest round to have begun. With a `run` of the caller's, that run's."""

    round: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    run: Id | None = None


class ContestPlace(Struct):
    """Equal scores share a `place`. Someone who has `gone` since the round ended has no name."""

    place: int
    name: str
    me: bool
    gone: bool
    score: float
    tries: int
    achieved_at: datetime


class ContestStarter(Struct):
    """A member who has spent `tries`, none of which has counted. One may still be under way."""

    name: str
    tries: int


class ContestPart(Struct):
    """`tries_left` is null if there is no limit, and the rest until a try has counted."""

    tries: int
    tries_left: int | None
    place: int | None
    score: float | None


class Contest(Struct):
    """One `round` of a contest, of the `rounds` that have begun. `places` are final once "over".

    `details` are its settings in words. It is not `playable` if its `creation` has been hidden or
    deleted. `unit` is as a board's. `placed` counts all who have a place, and `outcome` tells what
    came of the `run` that was asked about. `next_starts_at` is when the following round begins.
    Only a leader is told who is `unplaced`.

    In a `chase`, entering is the one try. If it is over but still `counting` what was earned in
    time, its places are not final yet.
    """

    id: str
    club_id: str
    title: str
    game: str
    kind: str
    about: str
    settings: dict[str, str]
    details: list[str]
    creation: str | None
    playable: bool
    chase: bool
    unit: str | None
    lowest_first: bool
    tries: int | None
    weekly: bool
    repeating: bool
    zone: str
    round: int
    rounds: int
    state: State
    counting: bool
    starts_at: datetime
    ends_at: datetime
    next_starts_at: datetime | None
    now: datetime
    me: ContestPart
    placed: int
    places: list[ContestPlace]
    unplaced: list[ContestStarter]
    outcome: Outcome | None = None


class Contests(Struct):
    """The last to end comes first, with three `places` each. Pass `next` as `before` for more."""

    contests: list[Contest]
    next: str | None


class NewCall(Struct):
    """By default, the first kind that has `races`."""

    kind: Id | None = None
    settings: Settings = {}


class HeatView(Struct):
    """`room` is its game's id for the heat, which only a leader is told."""

    number: int
    state: HeatState
    racers: int
    mine: bool
    room: str | None


class RacePlace(Struct):
    place: int
    name: str
    me: bool
    heat: int
    score: float


class RaceCall(Struct):
    """`places` are over all heats, by each one's latest finished round."""

    id: str
    game: str
    kind: str
    details: list[str]
    unit: str | None
    ends_at: datetime
    heats: list[HeatView]
    places: list[RacePlace]


class ClubRace(Struct):
    """`race` is null unless the club is being called to one."""

    race: RaceCall | None
