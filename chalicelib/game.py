"""What a game hands to the platform."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chalicelib.accounts.holdings import Holding
from chalicelib.boards.board import Board
from chalicelib.web.routes import Routes

if TYPE_CHECKING:
    from chalicelib.content.kinds import ContentKind


@dataclass(frozen=True)
class Game:
    id: str
    routes: Routes
    schema: Path
    """The folder of its numbered migrations."""
    content: Callable[[], "ContentKind[Any]"]
    """A function, so that no request pays for importing a seed-file parser."""
    boards: Sequence[Board]
    holdings: Sequence[Holding] = ()
    """What it keeps about a player besides results and replays, for export and deletion."""
    unlist: Callable[[str], bool] | None = None
    """Takes a score off a ranking of the game's own, and says whether it was there."""
