"""What a game declares about contests, and what it is told when one is played."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

from chalicelib.accounts.players import Player
from chalicelib.clubs.contests.models import ContestSetting as ContestSetting
from chalicelib.clubs.contests.models import HeatState
from chalicelib.clubs.contests.models import SettingChoice as SettingChoice
from chalicelib.clubs.store import Member as Member
from chalicelib.runs.contest_scores import Measure as Measure


class Terms(Struct, frozen=True):
    """What a leader chose."""

    settings: dict[str, str]
    """A value for each `ContestSetting`: one of its choices, or a creation's id."""
    details: list[str]
    """The same in words, but for a creation, whose title may be hidden later."""
    creation: str | None
    about: str = ""
    """Its kind's, which says how to win."""
    content_version: str = ""
    """What the kind's `fix_content` returned."""
    chase: bool = False


class Heat(Struct, frozen=True):
    room: str
    state: HeatState
    racers: Sequence[str]
    """The ids of the players who have a seat."""
    scores: Mapping[str, float]
    """By player id, from its latest round if that is over."""


class Races(Struct, frozen=True):
    """How a game races a club. Each function is given the id of the call."""

    open: Callable[[str, Terms, Player, Member], None]
    """Open the first heat, for the leader who has called the race."""
    heats: Callable[[str], Sequence[Heat]]
    start: Callable[[str, Player], None]
    """Start a round in every heat that is ready for one."""
    unseat: Callable[[str, str], None]
    """Take the player with this id out of every heat."""
    clear: Callable[[str], None]
    """Send everyone out of each heat that is not under way, since the call has ended."""


CatchUp: TypeAlias = Callable[[Sequence[str]], Iterable[str]]
"""Has these players' saved games deliver all that is due, and yields each id once that is done."""


class ContestKind(Struct, frozen=True):
    id: str
    """The API knows it as "<game>.<id>"."""
    title: str
    about: str
    settings: Callable[[], Sequence[ContestSetting]] = list
    """Only one of them may have a `creation_kind`."""
    measure: Measure = Measure()
    fix_content: Callable[[Terms], str] = lambda terms: ""
    """Return the version of the content to play, if that must outlast the loading of another."""
    races: Races | None = None
    chase: CatchUp | None = None
    """Makes it a chase, which has no tries: a member enters, and their saved game's gains count."""


ContestKinds: TypeAlias = Mapping[str, ContestKind]
"""By the ids that the API knows."""


def game_of(kind_id: str) -> str:
    return kind_id.partition(".")[0]


def own_name(kind_id: str) -> str:
    """Return the `id` that the kind has within its game."""
    return kind_id.partition(".")[2]
