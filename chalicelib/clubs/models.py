"""What the club routes take and give."""

from datetime import date, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from chalicelib.accounts.models import Me, Text
from chalicelib.boards.board import PeriodName
from chalicelib.creations.models import Creation

Unit = Literal["number", "percent", "minutes"]


class NewClub(Struct):
    """`leader_name` is what the club calls its founder; by default, their nickname."""

    name: Text
    leader_name: Text | None = None


class ClubMember(Struct):
    """Only leaders see a `banned` member, or learn who `can_get_login_code`."""

    id: str
    name: str
    leader: bool
    guest: bool
    me: bool
    joined_at: datetime
    banned: bool
    can_get_login_code: bool


class ClubView(Struct):
    """`code` is null but for leaders. `members` has the leaders first, and then goes by name."""

    id: str
    name: str
    code: str | None
    code_open: bool
    most_members: int
    me: ClubMember
    members: list[ClubMember]
    leaders_see: list[str]


class OwnClub(Struct):
    id: str
    name: str
    my_name: str
    leader: bool


class OwnClubs(Struct):
    clubs: list[OwnClub]


class ClubChange(Struct):
    name: Text | None = None
    code_open: bool | None = None


class MemberChange(Struct):
    name: Text | None = None
    leader: bool | None = None


class CodeQuery(Struct):
    code: Text


class ClubPreview(Struct):
    """`leaders_see` is sentences to show before joining. `id` is null unless the caller is in."""

    name: str
    full: bool
    id: str | None
    leaders_see: list[str]


class Joining(Struct):
    """A guest must give a `name`. An account's is by default its nickname."""

    code: Text
    name: Text | None = None


class ClubAccount(Struct):
    """The nickname is what they log in with, and is public. A House is drawn if none is given."""

    nickname: Text
    password: Text
    house: Text | None = None
    remember: bool | None = None


class LoginCode(Struct):
    code: str
    expires_at: datetime


class Returning(Struct):
    """A member who has a password must choose a new `password`. A guest's is ignored."""

    code: Text
    password: Text | None = None
    remember: bool | None = None


class Returned(Struct):
    club_id: str
    player: Me


class ClubBoardQuery(Struct):
    period: PeriodName = "all"


class ClubDailyQuery(Struct):
    day: date | None = None


class RecentBest(Struct):
    """`title` is the board's, or that of the `creation` on the shelf. `unit` is as a board's."""

    name: str
    me: bool
    game: str
    board: str
    title: str
    creation: str | None
    score: float
    unit: str | None
    achieved_at: datetime
    run: str
    watchable: bool


class RecentBests(Struct):
    bests: list[RecentBest]
    now: datetime


class Shelving(Struct):
    """`creation` is a creation's id, or its link."""

    creation: Annotated[str, Meta(max_length=400)]


class Shelf(Struct):
    """The latest addition comes first."""

    creations: list[Creation]


class ProgressColumn(Struct):
    """A "percent" runs from 0 to 100."""

    id: str
    game: str
    title: str
    unit: Unit


class MemberProgress(Struct):
    """`figures` are by column id, and lack what the member has not played. Days are UTC's."""

    id: str
    name: str
    leader: bool
    joined_on: date
    last_played_on: date | None
    figures: dict[str, float]


class ClubProgress(Struct):
    columns: list[ProgressColumn]
    members: list[MemberProgress]
