from chalicelib.accounts.callers import Caller
from chalicelib.games.cybertyper.clubs import contests, heats
from chalicelib.games.cybertyper.models import TyperTicket
from chalicelib.games.cybertyper.race_models import RaceView
from chalicelib.games.cybertyper.race_routes import RACE_MOVES
from chalicelib.runs.rules_versions import CanPlay
from chalicelib.runs.starting import NEW_RUNS
from chalicelib.web.call import IdempotencyKey
from chalicelib.web.routes import Routes

routes = Routes("/module_c/api", tag="CyberTyper")


@routes.post("/clubs/{club_id}/contests/{contest_id}/runs", status=201, limit=NEW_RUNS)
def start_typing_try(
    player: Caller, club_id: str, contest_id: str, body: CanPlay, key: IdempotencyKey
) -> TyperTicket:
    """Spend a try at a club's contest, and get its ticket. It is finished as any run is."""
    return contests.start(player, body, key, club_id=club_id, contest_id=contest_id)


def _own_heat(player: Caller, club_id: str) -> RaceView:
    return heats.own(player, club_id)


@routes.post("/clubs/{club_id}/race/join", limit=RACE_MOVES, on_repeat=_own_heat)
def join_club_race(player: Caller, club_id: str, body: CanPlay) -> RaceView:
    """Take a seat in a heat of the race that the club is being called to."""
    return heats.join(player, club_id, body)
