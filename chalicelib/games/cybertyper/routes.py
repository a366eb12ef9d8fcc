from chalicelib.accounts.callers import CallerIfKnown, CallerOrNewGuest, identify
from chalicelib.games.cybertyper import duels, models, race_routes, ranking, service
from chalicelib.games.cybertyper.clubs import routes as club_routes
from chalicelib.games.cybertyper.lists import routes as list_routes
from chalicelib.games.cybertyper.models import (
    NewRun,
    Ranking,
    RankingPost,
    RankingQuery,
    StoredRecord,
    TyperTicket,
    WordQuery,
    Words,
)
from chalicelib.games.cybertyper.progress import routes as progress_routes
from chalicelib.runs.finishing import SCORES
from chalicelib.runs.rules_versions import CanPlay
from chalicelib.runs.starting import NEW_RUNS
from chalicelib.web.call import Call, IdempotencyKey
from chalicelib.web.routes import Routes

routes = Routes("/module_c/api", tag="CyberTyper")


@routes.post("/runs", status=201, limit=NEW_RUNS)
def start_run(player: CallerOrNewGuest, body: NewRun, key: IdempotencyKey) -> TyperTicket:
    """Get the ticket for a run."""
    return service.start(player, body, key)


@routes.post("/duels/{duel_id}/runs", status=201, limit=NEW_RUNS)
def start_typing_duel(
    player: CallerOrNewGuest, duel_id: str, body: CanPlay, key: IdempotencyKey
) -> TyperTicket:
    """Get the ticket for a try at a friend's challenge. It is finished like any other run."""
    return duels.start(player, duel_id, body, key)


@routes.get("/words", cache_seconds=3600, uncached_if=lambda query: query.run is None)
def draw_words(call: Call, query: WordQuery) -> Words:
    """Draw words of one level, without repeats.

    They are random, unless `run` is given: then they are that run's sequence from `offset` on.
    """
    # A daily's words go only to its player, and a reply to an identified player is never cached.
    return service.draw_words(query, lambda: identify(call))


@routes.post("/ranking", status=201, limit=SCORES)
def post_score(player: CallerIfKnown, body: RankingPost, key: IdempotencyKey) -> StoredRecord:
    """Store a finished run, which the server replays, or a plain record.

    Sending a run again is harmless. So is sending a plain record again with the same
    `Idempotency-Key` header.
    """
    if body.run is None and body.inputs is None:
        return ranking.post_plain(body, key)
    return service.finish(player, body)


@routes.get("/ranking")
def top_five(query: RankingQuery) -> Ranking:
    """The five best runs over all levels. Of equal scores, the earlier comes first."""
    return ranking.top_five(query)


@routes.get("/replays/{run_id}", cache_seconds=60)
def watch_typing(run_id: str) -> models.TyperReplay:
    """All that is needed to play a ranked run again."""
    return service.replay_of(run_id)


routes.include(race_routes.routes, list_routes.routes, progress_routes.routes, club_routes.routes)
