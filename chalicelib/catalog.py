"""The games of this arcade, and all that follows from them. A new one is a line in `GAMES`."""

from chalicelib import system
from chalicelib.accounts import routes as account_routes
from chalicelib.boards import routes as board_routes
from chalicelib.games.cybertyper.game import CYBERTYPER
from chalicelib.games.dungeon.game import DUNGEON
from chalicelib.games.empires.game import EMPIRES
from chalicelib.games.platformer.game import PLATFORMER
from chalicelib.runs.holdings import holdings_of_runs
from chalicelib.stores import migrations

GAMES = [
    CYBERTYPER,
    PLATFORMER,
    EMPIRES,
    DUNGEON,
]

BOARDS = [board for game in GAMES for board in game.boards]
HOLDINGS = [*holdings_of_runs(BOARDS), *(holding for game in GAMES for holding in game.holdings)]
SCHEMAS = {"platform": migrations.PLATFORM_SCHEMA} | {game.id: game.schema for game in GAMES}
ROUTES = [system.routes, account_routes.routes, board_routes.routes, *(g.routes for g in GAMES)]

GIVEN = {"boards": BOARDS, "holdings": HOLDINGS, "schemas": SCHEMAS, "all_routes": ROUTES}
"""What a route gets by having a parameter of that name."""
