import msgspec

from chalicelib.accounts.callers import Caller, CallerIfKnown, CallerOrNewGuest
from chalicelib.games.dungeon import bestiary, models, service, tiers
from chalicelib.games.dungeon.models import RunView
from chalicelib.games.dungeon.rules.state import Stats
from chalicelib.runs.starting import NEW_RUNS
from chalicelib.web.call import IdempotencyKey
from chalicelib.web.routes import Routes

routes = Routes("/api/dungeon", tag="Dungeon Escape")


@routes.get("/preview", cache_seconds=300)
def preview_hero(query: models.PreviewQuery) -> models.Preview:
    """What each class would begin with, given these scores."""
    from chalicelib.games.dungeon import views

    return views.preview(Stats(*msgspec.structs.astuple(query)))


@routes.get("/tiers")
def list_tiers(player: CallerIfKnown) -> models.Tiers:
    """The harder tiers, and which of them the caller has opened."""
    return tiers.of(player)


@routes.get("/bestiary")
def read_bestiary(player: CallerIfKnown) -> models.Bestiary:
    """The dungeon's monsters and relics, with the figures of those that the caller has met."""
    return bestiary.of(player)


@routes.post("/runs", status=201, limit=NEW_RUNS)
def start_delve(player: CallerOrNewGuest, body: models.NewHero, key: IdempotencyKey) -> RunView:
    """Create a character, with rolled or bought scores."""
    return service.start(player, body, key)


@routes.post("/duels/{duel_id}/runs", status=201, limit=NEW_RUNS)
def start_delving_duel(
    player: CallerOrNewGuest, duel_id: str, query: models.DuelRunQuery, key: IdempotencyKey
) -> RunView:
    """Roll a character for the rooms of a friend's challenge, or go on with the try under way."""
    return service.start_duel(player, duel_id, key, drop_none=query.drop_none)


@routes.get("/runs")
def list_delves(player: CallerIfKnown, query: models.PastRunsQuery) -> models.PastRuns:
    """The caller's runs, finished or not, newest first and 30 to a page."""
    return service.past_runs(player, query.before)


@routes.get("/runs/{run_id}")
def read_delve(player: Caller, run_id: str, query: models.DelveQuery) -> RunView:
    """A run of the caller's, as it stands."""
    return service.look(player, run_id, whole_log=query.whole_log)


@routes.post("/runs/{run_id}/moves")
def make_move(
    player: Caller, run_id: str, body: models.DungeonMove, key: IdempotencyKey
) -> RunView:
    """Play one of the run's `choices`, naming the `version` that offered it."""
    return service.move(player, run_id, body, key)


@routes.post("/runs/{run_id}/lean/moves")
def make_lean_move(
    player: Caller, run_id: str, body: models.LeanMove, key: IdempotencyKey
) -> models.RunChanges:
    """Play a move in the same way, and get only what it changed."""
    return service.lean_move(player, run_id, body, key)


@routes.get("/replays/{run_id}", cache_seconds=60)
def watch_delve(run_id: str) -> models.DungeonReplay:
    """The stored events of an escape, move by move."""
    return service.replay_of(run_id)
