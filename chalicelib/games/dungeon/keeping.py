"""How long runs are kept, and how many of them one player can have stored.

Dailies count towards no cap, since a player has one a day. Nor do runs from before there were caps.
"""

from datetime import timedelta

from chalicelib import clock
from chalicelib.arcade import in_force
from chalicelib.games.dungeon.models import GAME
from chalicelib.games.dungeon.store import RUNS, Saved
from chalicelib.stores import backlog, mongo

DAY_MS = timedelta(days=1) // clock.MILLISECOND
ABANDONED_AFTER_DAYS = 30
MOST_UNFINISHED = 50
MOST_LOGS = 100
MOST_LOST = 500
# More than the one run that a start adds, so that a player who is over a cap comes down to it.
TRIMMED_PER_START = 2
PER_BATCH = 200


def next_midnight() -> int:
    """Return the `idle_from` of a run that is played now. Its index then changes once a day."""
    return (clock.now_ms() // DAY_MS + 1) * DAY_MS


def expires_at(saved: Saved) -> int | None:
    """Return when an unfinished run goes, unless it is played before then."""
    if saved.run.status != "active":
        return None
    idle_from = saved.idle_from if saved.idle_at_move == saved.run.moves else None
    return max(idle_from or next_midnight(), _playable_from()) + ABANDONED_AFTER_DAYS * DAY_MS


def _playable_from() -> int:
    """Return the midnight after the game was last off. Every run has its full time from then."""
    on_since = (in_force.on_since(GAME) - clock.EPOCH) // clock.MILLISECOND
    return (on_since // DAY_MS + 1) * DAY_MS


def has_expired(saved: Saved) -> bool:
    return (deadline := expires_at(saved)) is not None and deadline <= clock.now_ms()


def unfinished(player_id: str) -> dict[str, str | None]:
    """Return the ids of the player's unfinished runs, each with the duel that it is a try at."""
    active = {"player_id": player_id, "capped": True, "run.status": "active"}
    with mongo.database() as database:
        order = [("started_at", -1)]
        found = database[RUNS].find(active, ["duel"], sort=order, limit=MOST_UNFINISHED)
        return {document["_id"]: document.get("duel") for document in found}


def make_room(player_id: str, run_id: str) -> None:
    """Bring the player within their caps for this new run."""
    own = {"player_id": player_id, "capped": True}
    under_way = list(unfinished(player_id))
    if run_id in under_way:  # a retry
        return
    if len(under_way) == MOST_UNFINISHED:
        _drop_the_least_missed(under_way)
    logged = own | {"review_at": {"$gt": clock.now_ms()}}
    logs = _ids(logged, newest="review_at", skip=MOST_LOGS, limit=TRIMMED_PER_START)
    dead = own | {"run.status": "dead"}
    lost = _ids(dead, newest="started_at", skip=MOST_LOST, limit=TRIMMED_PER_START)
    with mongo.database() as database:
        if logs:
            review_now = {"$set": {"review_at": clock.now_ms()}}
            database[RUNS].update_many({"_id": {"$in": logs}, "owed": []}, review_now)
        if lost:
            database[RUNS].delete_many({"_id": {"$in": lost}, "owed": []})


def _drop_the_least_missed(run_ids: list[str]) -> None:
    """Drop the oldest run without a move, or else the one that has been left for longest."""
    active = {"_id": {"$in": run_ids}, "run.status": "active"}
    order = [("idle_from", 1), ("started_at", 1)]
    with mongo.database() as database:
        for spare in (active | {"run.moves": 0}, active):
            if database[RUNS].find_one_and_delete(spare, ["_id"], sort=order, hint="_id_"):
                return


def forget_abandoned() -> int:
    """Delete expired runs. One that an earlier release began or moved gets its full time first."""
    long_ago = clock.now_ms() - ABANDONED_AFTER_DAYS * DAY_MS
    if _playable_from() > long_ago:
        return 0
    due = {"run.status": "active", "idle_from": {"$not": {"$gt": long_ago}}}
    untouched = {"$expr": {"$eq": ["$idle_at_move", "$run.moves"]}}
    from_now = [{"$set": {"idle_from": next_midnight(), "idle_at_move": "$run.moves"}}]
    forgotten = 0
    for ids in backlog.batches(lambda most: _ids(due, limit=most), PER_BATCH):
        still = {"_id": {"$in": ids}, **due}
        with mongo.database() as database:
            forgotten += database[RUNS].delete_many(still | untouched, hint="_id_").deleted_count
            database[RUNS].update_many(still, from_now, hint="_id_")
    return forgotten


def _ids(matching: mongo.Document, *, limit: int, newest: str = "", skip: int = 0) -> list[str]:
    order = [(newest, -1)] if newest else None
    with mongo.database() as database:
        found = database[RUNS].find(matching, ["_id"], sort=order, skip=skip, limit=limit)
        return [document["_id"] for document in found]
