from pathlib import Path

from chalicelib.game import Game
from chalicelib.games.cybertyper import routes, service, store

CYBERTYPER = Game(
    id=service.GAME,
    routes=routes.routes,
    schema=Path(__file__).parent / "schema",
    content_at=f"{__package__}.word_lists:WORD_LISTS",
    boards=service.BOARDS,
    unlist=store.remove_from_ranking,
)
