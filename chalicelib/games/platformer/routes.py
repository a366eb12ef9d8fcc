from chalicelib.accounts.callers import Caller, CallerIfKnown, CallerOrNewGuest
from chalicelib.games.platformer import contests, draft_routes, duels, models, service, stage_list
from chalicelib.games.platformer.published import routes as published_routes
from chalicelib.games.platformer.published.models import SharedTicket
from chalicelib.runs.finishing import SCORES
from chalicelib.runs.rules_versions import CanPlay
from chalicelib.runs.starting import NEW_RUNS
from chalicelib.web.call import IdempotencyKey
from chalicelib.web.routes import Routes

routes = Routes("/api/platformer", tag="Pipe Hopper")
routes.include(draft_routes.routes, published_routes.routes)


@routes.get("/stages")
def list_stages(player: CallerIfKnown) -> models.Stages:
    """The stages in order, and how the caller stands with each."""
    return service.list_stages(player)


@routes.get("/open-stages")
def list_open_stages(player: CallerIfKnown) -> models.OpenStages:
    """The stages that are open to the caller, whole, for unranked play with no network."""
    return stage_list.open_stages(player)


@routes.post("/runs", status=201, limit=NEW_RUNS)
def start_stage(
    player: CallerOrNewGuest, body: models.NewHopperRun, key: IdempotencyKey
) -> models.HopperTicket:
    """Get the ticket for a run of a stage that is open."""
    return service.start(player, body, key)


@routes.post("/clubs/{club_id}/contests/{contest_id}/runs", status=201, limit=NEW_RUNS)
def start_hopping_try(
    player: Caller, club_id: str, contest_id: str, body: CanPlay, key: IdempotencyKey
) -> contests.HopperTry:
    """Spend a try at a club's contest, and get its ticket. Its stage need not be open."""
    return contests.start(player, body, key, club_id=club_id, contest_id=contest_id)


@routes.post("/runs/{run_id}/finish", limit=SCORES, on_repeat="run")
def finish_stage(player: Caller, run_id: str, body: models.HopperFinish) -> models.HopperResult:
    """Send the input log of a run that was won or lost. Sending it again is harmless."""
    return service.finish(player, run_id, body)


@routes.get("/replays/{run_id}", cache_seconds=60)
def watch_hopping(run_id: str) -> models.HopperReplay:
    """All that is needed to play a ranked run again, or to race its ghost.

    Given the id of a published stage, it is the clear by that stage's author.
    """
    return service.replay_of(run_id)


@routes.post("/duels/{duel_id}/runs", status=201, limit=NEW_RUNS)
def start_hopping_duel(
    player: CallerOrNewGuest, duel_id: str, body: CanPlay, key: IdempotencyKey
) -> SharedTicket:
    """Get the ticket for a try at a friend's challenge, whether or not its stage is open."""
    return duels.start(player, duel_id, body, key)


@routes.get("/duels/{duel_id}/ghost")
def read_duel_ghost(duel_id: str) -> duels.DuelGhost:
    """What the sender pressed, on the stage, seed and rules that a ticket names."""
    return duels.ghost(duel_id)


@routes.post("/duels/{duel_id}/runs/{run_id}/finish", limit=SCORES, on_repeat="run")
def finish_hopping_duel(
    player: Caller, duel_id: str, run_id: str, body: models.HopperFinish
) -> models.HopperResult:
    """Send the input log of a try at a challenge. It opens no stage, and is on no board."""
    return duels.finish(player, duel_id, run_id, body)
