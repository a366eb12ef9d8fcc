from chalicelib.accounts.callers import Caller, CallerIfKnown, CallerOrNewGuest
from chalicelib.creations.service import NEW_CREATIONS
from chalicelib.games.platformer.models import HopperFinish
from chalicelib.games.platformer.published import models, playing, proving, reading
from chalicelib.runs.finishing import SCORES
from chalicelib.runs.starting import NEW_RUNS
from chalicelib.web.call import IdempotencyKey
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/api/platformer", tag="Pipe Hopper")

READS = Limit("looks at shared stages", times=120, seconds=60)
CODES = Limit("tries at stage codes", times=20, seconds=600)


@routes.get("/drafts/{draft_id}/proof", limit=READS)
def read_proof(player: Caller, draft_id: str) -> models.DraftProof:
    """Whether the caller has cleared their draft as it is now; 422 if it cannot be published."""
    return proving.standing(player, draft_id)


@routes.post("/drafts/{draft_id}/runs", status=201, limit=NEW_RUNS)
def start_proving(
    player: Caller, draft_id: str, body: models.NewProvingRun, key: IdempotencyKey
) -> models.SharedTicket:
    """Get the ticket for a run of one's own draft, exactly as it is now."""
    return proving.start(player, draft_id, body, key)


@routes.post("/drafts/{draft_id}/runs/{run_id}/finish", limit=SCORES, on_repeat="run")
def finish_proving(
    player: Caller, draft_id: str, run_id: str, body: HopperFinish
) -> models.SharedResult:
    """Send the log of a run of a draft. A clear lets that content be published."""
    return proving.finish(player, draft_id, run_id, body)


@routes.post("/drafts/{draft_id}/publish", limit=NEW_CREATIONS, on_repeat="run")
def publish_draft(player: Caller, draft_id: str) -> models.PublishedStage:
    """Publish a draft, unlisted. It needs an account, and gets 409 `not_cleared` without a clear.

    The same content again gives the same stage.
    """
    return proving.publish(player, draft_id)


@routes.get("/codes/{code}", limit=CODES)
def find_stage(player: CallerIfKnown, code: str) -> models.FoundStage:
    """The published stage that has this short code."""
    return reading.find(code, player)


@routes.get("/published/{stage_id}", limit=READS)
def read_published(player: CallerIfKnown, stage_id: str) -> models.PublishedStage:
    """A published stage, for anyone who has its link. /api/creations lists and withdraws them."""
    return reading.read(stage_id, player)


@routes.get("/published/{stage_id}/falls", limit=READS)
def read_falls(player: Caller, stage_id: str) -> models.Falls:
    """For its author: where other players have lost lives."""
    return reading.falls(stage_id, player)


@routes.post("/published/{stage_id}/runs", status=201, limit=NEW_RUNS)
def start_published(
    player: CallerOrNewGuest, stage_id: str, body: models.NewPublishedRun, key: IdempotencyKey
) -> models.SharedTicket:
    """Get the ticket for a run of a published stage."""
    return playing.start(player, stage_id, body, key)


@routes.post("/published/{stage_id}/runs/{run_id}/finish", limit=SCORES, on_repeat="run")
def finish_published(
    player: Caller, stage_id: str, run_id: str, body: HopperFinish
) -> models.SharedResult:
    """Send the log of a run of a published stage. Sending it again is harmless."""
    return playing.finish(player, stage_id, run_id, body)
