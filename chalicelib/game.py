"""What a game hands to the platform."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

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
