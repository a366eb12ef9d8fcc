from chalicelib.accounts.callers import CallerIfKnown, CallerOrNewGuest
from chalicelib.games.cybertyper import service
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
from chalicelib.web.call import IdempotencyKey
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/module_c/api", tag="CyberTyper")


@routes.post("/runs", status=201, limit=Limit("new runs", times=60, seconds=60))
def start_run(player: CallerOrNewGuest, body: NewRun) -> TyperTicket:
    """Get the ticket for a run."""
    return service.start(player, body)


@routes.get("/words")
def draw_words(query: WordQuery) -> Words:
    """Draw words of one level, without repeats.

    They are random, unless `run` is given: then they are that run's sequence from `offset` on.
    """
    return service.draw_words(query)


@routes.post("/ranking", status=201, limit=Limit("scores", times=60, seconds=60))
def post_score(player: CallerIfKnown, body: RankingPost, key: IdempotencyKey) -> StoredRecord:
    """Store a finished run, which the server replays, or a plain record.

    Sending a run again is harmless. So is sending a plain record again with the same
    `Idempotency-Key` header.
    """
    if body.run is None and body.inputs is None:
        return service.post_plain(body, key)
    return service.finish(player, body)


@routes.get("/ranking")
def top_five(query: RankingQuery) -> Ranking:
    """The five best runs over all levels. Of equal scores, the earlier comes first."""
    return service.top_five(query)
