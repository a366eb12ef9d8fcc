"""The games of this arcade, and all that follows from them. A new one is a line in `GAMES`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from chalicelib.accounts import former_names, staff
from chalicelib.accounts import routes as account_routes
from chalicelib.accounts.holdings import Holding
from chalicelib.achievements import routes as achievement_routes
from chalicelib.arcade import routes as arcade_routes
from chalicelib.boards import routes as board_routes
from chalicelib.clubs import admission
from chalicelib.clubs import holdings as club_holdings
from chalicelib.clubs import routes as club_routes
from chalicelib.clubs.contests import entries as contest_entries
from chalicelib.clubs.contests import routes as contest_routes
from chalicelib.creations import routes as creation_routes
from chalicelib.creations.holdings import holdings_of_creations
from chalicelib.dailies import routes as daily_routes
from chalicelib.dailies.tries import challenge_id
from chalicelib.duels import holdings as duel_holdings
from chalicelib.duels import routes as duel_routes
from chalicelib.game import namespaced, unique
from chalicelib.games.cybertyper.game import CYBERTYPER
from chalicelib.games.dungeon.game import DUNGEON
from chalicelib.games.empires.game import EMPIRES
from chalicelib.games.platformer.game import PLATFORMER
from chalicelib.hall import routes as hall_routes
from chalicelib.live import rooms
from chalicelib.live import routes as live_routes
from chalicelib.notices import routes as notice_routes
from chalicelib.notices import store as notices
from chalicelib.profiles import routes as profile_routes
from chalicelib.reports import routes as report_routes
from chalicelib.reports import store as name_reports
from chalicelib.runs.holdings import holdings_of_runs
from chalicelib.stores import migrations
from chalicelib.unfurling import routes as unfurl_routes
from chalicelib.web import system
from chalicelib.web.on_demand import OnDemand
from chalicelib.web.routes import Routes

if TYPE_CHECKING:
    from chalicelib.content.kinds import ContentKind
    from chalicelib.totals.activity import Activity

GAMES = [
    CYBERTYPER,
    PLATFORMER,
    EMPIRES,
    DUNGEON,
]

# Where two games use one name, these keep it, wherever in the list they stand.
SHIPPED = (CYBERTYPER, PLATFORMER, EMPIRES, DUNGEON)
BY_SENIORITY = sorted(GAMES, key=lambda game: game not in SHIPPED)

SCORINGS = unique("games", ((game.id, game.scoring) for game in GAMES))
BOARDS = [*unique("boards", ((b.id, b) for game in GAMES for b in game.scoring.boards)).values()]
ROOM_KINDS = unique("kinds of room", (pair for game in GAMES for pair in game.rooms.items()))
CREATION_KINDS = unique("kinds of creation", ((k.id, k) for game in GAMES for k in game.creations))
TYPED_NAMES = {game.id: game.typed_names for game in GAMES if game.typed_names}
DAILIES = unique(
    "daily challenges",
    [(game.id, game.id) for game in GAMES if game.has_daily]
    + [(challenge_id(game.id, name), game.id) for game in GAMES for name in game.more_dailies],
)
"""The game of each daily challenge, by the challenge's id."""
PLATFORM_HOLDINGS = [
    *holdings_of_runs(BOARDS),
    Holding("sockets", rooms.export, erase_documents=rooms.erase, rename_documents=rooms.rename),
    *holdings_of_creations(CREATION_KINDS),
    club_holdings.HOLDING,
    club_holdings.ORIGIN,
    contest_entries.HOLDING,
    *duel_holdings.HOLDINGS,
    notices.HOLDING,
    staff.AUDIT_LOG,
    former_names.HOLDING,
    name_reports.HOLDING,
]
HOLDINGS = [
    replace(holding, name=name)
    for name, holding in namespaced(
        {holding.name: holding for holding in PLATFORM_HOLDINGS},
        {game.id: {each.name: each for each in game.holdings} for game in BY_SENIORITY},
    ).items()
]
SCHEMAS = {"platform": migrations.PLATFORM_SCHEMA} | {game.id: game.schema for game in GAMES}
ROUTES = [
    system.routes,
    account_routes.routes,
    hall_routes.routes,
    notice_routes.routes,
    arcade_routes.routes,
    board_routes.routes,
    daily_routes.routes,
    profile_routes.routes,
    achievement_routes.routes,
    live_routes.routes,
    *(game.routes for game in BY_SENIORITY),
    creation_routes.routes,
    club_routes.routes,
    contest_routes.routes,
    duel_routes.routes,
    report_routes.routes,
    unfurl_routes.routes,
]
CONSOLE = OnDemand("/api/console", "chalicelib.console.routes:ALL")


def every_route() -> list[Routes]:
    """Import the console, and return its routes after all the others."""
    return [*ROUTES, *CONSOLE.groups]


def gateway_paths() -> list[str]:
    """Return the paths that API Gateway knows."""
    return [*(route.path for group in ROUTES for route in group.all), *CONSOLE.paths]


def follow_ban(player_id: str) -> None:
    """Bring every ranking and listing into line with a ban, or with its end."""
    for holding in HOLDINGS:
        holding.standing_changed(player_id)
    for game in GAMES:
        if game.relist:
            game.relist(player_id)


CONTEST_KINDS = {f"{game.id}.{kind.id}": kind for game in GAMES for kind in game.contests}
GIVEN = {
    "games": GAMES,
    "boards": BOARDS,
    "scorings": SCORINGS,
    "achievements": {id: scoring.achievements for id, scoring in SCORINGS.items()},
    "dailies": DAILIES,
    "room_kinds": ROOM_KINDS,
    "creation_kinds": CREATION_KINDS,
    "club_progress": {game.id: game.club_progress for game in GAMES if game.club_progress},
    "contest_kinds": CONTEST_KINDS,
    "duel_terms": {game.id: game.duel_terms for game in GAMES if game.duel_terms},
    "previews": {game.id: game.previews for game in GAMES if game.previews},
    "admission": admission.admit,
    "typed_names": TYPED_NAMES,
    "holdings": HOLDINGS,
    "follow_ban": follow_ban,
    "schemas": SCHEMAS,
    "all_routes": ROUTES,
    "every_route": every_route,
}
"""What a route gets by having a parameter of that name."""


def activities() -> dict[str, "Activity"]:
    """Import and return how each game's play is charted."""
    return {game.id: game.activity() for game in GAMES}


def content_kinds() -> list["ContentKind[Any]"]:
    """Import and return the kinds of content of the games that have any."""
    kinds = filter(None, (game.content() for game in BY_SENIORITY))
    return [*unique("kinds of content", ((kind.name, kind) for kind in kinds)).values()]
