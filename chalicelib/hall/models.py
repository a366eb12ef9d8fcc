"""What the hall's routes take and give."""

from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from chalicelib.accounts import models as accounts
from chalicelib.arcade.models import Arcade
from chalicelib.clubs.glance import ClubGlance
from chalicelib.creations.models import Creation
from chalicelib.dailies.standings import Dailies, OwnTry
from chalicelib.notices.store import StaffNotice


class HallQuery(Struct):
    fresh: Annotated[bool, Meta(description="Get a reply that no cache has kept.")] = False


class Champion(Struct):
    """`run` is null unless it can be watched."""

    name: str
    score: float
    run: str | None


class Hall(Struct):
    """`boards` has top threes by board id, and `games` has what each game posts, by game id.

    `daily` is today's challenges as a stranger sees them, and `featured` is the creations that
    an owner has picked.
    """

    boards: dict[str, list[Champion]]
    games: dict[str, Annotated[Any, Meta(description="Its form is the game's own.")]]
    daily: Dailies
    featured: list[Creation]
    arcade: Arcade


class OwnDay(Struct):
    """`tries` has those that are spent, by the id of their challenge."""

    day: date
    tries: dict[str, OwnTry]


class Visit(accounts.Visit):
    """`google` is null when Google sign-in is off. `logged_out` says that a login has ended.

    `daily` is there for a caller who may play the daily challenges. `answered_duels` counts
    the challenges that they sent to friends, and that have answers which they have not seen.
    `notices` say what the staff have done to things of theirs, newest first.
    `clubs` has the caller's, the latest joined first.
    """

    daily: OwnDay | None = None
    answered_duels: int = 0
    notices: list[StaffNotice] = field(default_factory=list)
    clubs: list[ClubGlance] = field(default_factory=list)
