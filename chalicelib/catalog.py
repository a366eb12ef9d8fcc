"""The games of this arcade, and all that follows from them. A new one is a line in `GAMES`."""

from chalicelib.accounts import routes as account_routes
from chalicelib.accounts.holdings import Holding
from chalicelib.boards import routes as board_routes
from chalicelib.dailies import routes as daily_routes
from chalicelib.games.cybertyper.game import CYBERTYPER
from chalicelib.games.dungeon.game import DUNGEON
from chalicelib.games.empires.game import EMPIRES
from chalicelib.games.platformer.game import PLATFORMER
from chalicelib.live import rooms
from chalicelib.live import routes as live_routes
from chalicelib.profiles import routes as profile_routes
from chalicelib.runs.holdings import holdings_of_runs
from chalicelib.stores import migrations
from chalicelib.web import system

GAMES = [
    CYBERTYPER,
    PLATFORMER,
    EMPIRES,
    DUNGEON,
]

SCORINGS = {game.id: game.scoring for game in GAMES}
BOARDS = [board for game in GAMES for board in game.scoring.boards]
ROOM_KINDS = {name: kind for game in GAMES for name, kind in game.rooms.items()}
HOLDINGS = [
    *holdings_of_runs(BOARDS),
    *(holding for game in GAMES for holding in game.holdings),
    Holding("sockets", rooms.export, erase_documents=rooms.erase),
]
SCHEMAS = {"platform": migrations.PLATFORM_SCHEMA} | {game.id: game.schema for game in GAMES}
ROUTES = [
    system.routes,
    account_routes.routes,
    board_routes.routes,
    daily_routes.routes,
    profile_routes.routes,
    live_routes.routes,
    *(game.routes for game in GAMES),
]

GIVEN = {
    "boards": BOARDS,
    "scorings": SCORINGS,
    "daily_games": [game.id for game in GAMES if game.has_daily],
    "room_kinds": ROOM_KINDS,
    "holdings": HOLDINGS,
    "schemas": SCHEMAS,
    "all_routes": ROUTES,
}
"""What a route gets by having a parameter of that name."""
