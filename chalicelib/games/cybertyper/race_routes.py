from chalicelib.accounts.callers import Caller, CallerOrNewGuest
from chalicelib.games.cybertyper import race_models, races
from chalicelib.web.call import IdempotencyKey
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/module_c/api", tag="CyberTyper")

RACE_MOVES = Limit("race moves", times=60, seconds=60)


@routes.post("/races", status=201, limit=Limit("new races", times=20, seconds=60))
def open_race(
    player: CallerOrNewGuest, body: race_models.NewRace, key: IdempotencyKey
) -> race_models.RaceView:
    """Open a race. Its id is the invitation."""
    return races.open_race(player, body, key)


@routes.get("/races/{race_id}")
def read_race(player: Caller, race_id: str) -> race_models.RaceView:
    """A race that the caller has joined."""
    return races.look(player, race_id)


@routes.get("/races/{race_id}/invitation")
def read_invitation(race_id: str) -> race_models.RaceInvitation:
    """Whose race it is, for anyone who has its link."""
    return races.invitation(race_id)


@routes.post("/races/{race_id}/join", limit=RACE_MOVES, on_repeat=read_race)
def join_race(
    player: CallerOrNewGuest, race_id: str, body: race_models.JoinRace
) -> race_models.RaceView:
    """Take one of its eight places. A name that another racer has is given a number."""
    return races.join(player, race_id, body)


@routes.post("/races/{race_id}/start", limit=RACE_MOVES, on_repeat=read_race)
def start_round(player: Caller, race_id: str, body: race_models.StartRound) -> race_models.RaceView:
    """Start the first round or a rematch, for all who are online."""
    return races.start(player, race_id, body)


@routes.post("/races/{race_id}/leave")
def leave_race(player: Caller, race_id: str) -> race_models.Left:
    """The others no longer wait for the caller."""
    return races.leave(player, race_id)
