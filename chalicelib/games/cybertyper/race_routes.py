from chalicelib.accounts.callers import Caller, CallerOrNewGuest
from chalicelib.games.cybertyper import race_models, race_seats, races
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
    """A race that the caller has joined, or hosts."""
    return races.look(player, race_id)


@routes.get("/races/{race_id}/invitation")
def read_invitation(race_id: str) -> race_models.RaceInvitation:
    """Whose race it is, for anyone who has its link."""
    return races.invitation(race_id)


@routes.post("/races/{race_id}/join", limit=RACE_MOVES, on_repeat=read_race)
def join_race(
    player: CallerOrNewGuest, race_id: str, body: race_models.JoinRace
) -> race_models.RaceView:
    """Take one of its thirty places. A name that another racer has is given a number."""
    return race_seats.join(player, race_id, body)


@routes.post("/races/{race_id}/start", limit=RACE_MOVES, on_repeat=read_race)
def start_round(player: Caller, race_id: str, body: race_models.StartRound) -> race_models.RaceView:
    """Start the first round or a rematch, for all who are online. A hosted race's host does it."""
    return races.start(player, race_id, body)


@routes.post("/races/{race_id}/settings", limit=RACE_MOVES, on_repeat=read_race)
def change_race_settings(
    player: Caller, race_id: str, body: race_models.RaceSettings
) -> race_models.RaceView:
    """Choose what the next round plays. Whoever may start it may do this."""
    return races.change_settings(player, race_id, body)


@routes.post("/races/{race_id}/remove", limit=RACE_MOVES, on_repeat=read_race)
def remove_racer(
    player: Caller, race_id: str, body: race_models.RemoveRacer
) -> race_models.RaceView:
    """For the host: take a racer out, and bar their name. They can join again under another."""
    return race_seats.remove(player, race_id, body.name)


@routes.post("/races/{race_id}/leave")
def leave_race(player: Caller, race_id: str) -> race_models.Left:
    """The others no longer wait for the caller. If the host leaves, any racer can start a round."""
    return race_seats.leave(player, race_id)
