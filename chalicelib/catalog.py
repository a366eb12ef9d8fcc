"""The games of this arcade. A new one is a line in `GAMES`."""

from chalicelib import system
from chalicelib.accounts import routes as accounts
from chalicelib.games.cybertyper.game import CYBERTYPER
from chalicelib.stores import migrations

GAMES = [
    CYBERTYPER,
]

SCHEMAS = {"platform": migrations.PLATFORM_SCHEMA} | {game.id: game.schema for game in GAMES}
_described = [accounts.routes, *(game.routes for game in GAMES)]
ROUTES = [system.routes(_described, SCHEMAS), *_described]
