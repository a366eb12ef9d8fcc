"""What a game hands to the platform."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from chalicelib.accounts.holdings import Holding
from chalicelib.clubs.columns import Progress
from chalicelib.clubs.contests.kinds import ContestKind
from chalicelib.creations.kinds import CreationKind
from chalicelib.duels.terms import TermsOf
from chalicelib.live.rooms import RoomKind
from chalicelib.reports.typed_names import TypedNames
from chalicelib.runs.scoring import Scoring
from chalicelib.runs.watching import Watched
from chalicelib.unfurling.cards import Previews
from chalicelib.web.routes import Routes

if TYPE_CHECKING:
    from chalicelib.content.kinds import ContentKind
    from chalicelib.totals.activity import Activity

T = TypeVar("T")
Job: TypeAlias = Callable[[], int]
"""A scheduled job, which returns the number of things that it dealt with."""


@dataclass(frozen=True)
class Game:
    id: str
    routes: Routes
    schema: Path
    """The folder of its numbered migrations."""
    content_at: str | None = None
    """The game's `ContentKind`, as "module:NAME", so that a cold start imports no parser."""
    scoring: Scoring = field(default_factory=lambda: Scoring([]))
    has_daily: bool = False
    rooms: Mapping[str, RoomKind] = field(default_factory=dict)
    holdings: Sequence[Holding] = ()
    """What it keeps about a player besides results and replays, for export and deletion."""
    unlist: Callable[[str], bool] | None = None
    """Takes a score off a ranking of the game's own, and says whether it was there."""
    chores: Mapping[str, Job] = field(default_factory=dict)
    """The older name of `jobs`, which other people's games may use."""
    jobs: Mapping[str, Job] = field(default_factory=dict)
    """The game's part of the scheduled sweep."""
    creations: Sequence[CreationKind] = ()
    """The kinds of thing that its players make."""
    relist: Callable[[str], None] | None = None
    """Brings its own ranking up to date for a player, after a ban or the release of a held run."""
    hall_boards: Sequence[str] | None = None
    """The ids of the boards whose top three come with the hall; by default, its first board's."""
    hall_post: Callable[[], object] | None = None
    """Returns what else its `Cabinet` shows in the hall, which is public and may be cached."""
    more_dailies: Sequence[str] = ()
    """The names of its further daily challenges. Each has the id "<game>-<name>"."""
    club_progress: Progress | None = None
    """The columns that a club's leaders see of each member."""
    contests: Sequence[ContestKind] = ()
    """What a club's contest can be."""
    duel_terms: TermsOf | None = None
    """Lets a player challenge a friend to beat a run."""
    previews: Previews | None = None
    """What a chat shows for links to its pages; by default, the arcade's own card."""
    activity_at: str | None = None
    """The game's `Activity`, as "module:NAME". By default, the console charts bands of score."""
    held_replay: Callable[[Watched], object] | None = None
    """Returns a held run's replay for the staff, whom its `Cabinet`'s `forStaff` shows it to."""
    typed_names: TypedNames | None = None
    """Lets players report the names that were typed for runs on a ranking of its own."""

    def content(self) -> "ContentKind[Any] | None":
        import pkgutil

        kind: ContentKind[Any] | None = None
        if self.content_at:
            kind = pkgutil.resolve_name(self.content_at)
        return kind

    def activity(self) -> "Activity":
        import pkgutil

        from chalicelib.totals.activity import Activity

        declared: Activity | None = None
        if self.activity_at:
            declared = pkgutil.resolve_name(self.activity_at)
        return declared or Activity()


def namespaced(taken: Mapping[str, T], by_game: Mapping[str, Mapping[str, T]]) -> dict[str, T]:
    """Gather what the games name. A name that is in use already is prefixed with its game's id."""
    gathered = dict(taken)
    for game_id, named in by_game.items():
        for name, thing in named.items():
            gathered[f"{game_id}.{name}" if name in gathered else name] = thing
    return gathered


def unique(what: str, named: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Gather things whose names are in addresses, and so cannot be prefixed."""
    gathered: dict[str, T] = {}
    for name, thing in named:
        if name in gathered:
            raise ValueError(f"Two {what} are called {name!r}. Rename the newer one.")
        gathered[name] = thing
    return gathered
