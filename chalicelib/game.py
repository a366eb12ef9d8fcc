"""What a game hands to the platform."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chalicelib.accounts.holdings import Holding
from chalicelib.live.rooms import RoomKind
from chalicelib.runs.scoring import Scoring
from chalicelib.web.routes import Routes

if TYPE_CHECKING:
    from chalicelib.content.kinds import ContentKind


@dataclass(frozen=True)
class Game:
    id: str
    routes: Routes
    schema: Path
    """The folder of its numbered migrations."""
    content_at: str
    """Its `ContentKind`, as "module:NAME", so that no request pays for importing a parser."""
    scoring: Scoring
    has_daily: bool = False
    rooms: Mapping[str, RoomKind] = field(default_factory=dict)
    holdings: Sequence[Holding] = ()
    """What it keeps about a player besides results and replays, for export and deletion."""
    unlist: Callable[[str], bool] | None = None
    """Takes a score off a ranking of the game's own, and says whether it was there."""
    chores: Mapping[str, Callable[[], int]] = field(default_factory=dict)
    """Its part of the scheduled sweep. Each gives the number of things that it dealt with."""

    def content(self) -> "ContentKind[Any]":
        kind: ContentKind[Any] = pkgutil.resolve_name(self.content_at)
        return kind
