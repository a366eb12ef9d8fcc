from pathlib import Path
from typing import TYPE_CHECKING, Any

from chalicelib.game import Game
from chalicelib.games.cybertyper import routes, service, store

if TYPE_CHECKING:
    from chalicelib.content.kinds import ContentKind


def _content() -> "ContentKind[Any]":
    from chalicelib.games.cybertyper.word_lists import WORD_LISTS

    return WORD_LISTS


CYBERTYPER = Game(
    id=service.GAME,
    routes=routes.routes,
    schema=Path(__file__).parent / "schema",
    content=_content,
    boards=service.BOARDS,
    unlist=store.remove_from_ranking,
)
