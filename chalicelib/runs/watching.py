"""Who may watch a run, and when its replay is forgotten."""

from collections.abc import Callable
from datetime import datetime, timedelta

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.problems import Problem
from chalicelib.runs import daily, results
from chalicelib.stores import mongo, mysql

REVIEWED_AFTER = timedelta(days=30)
# As many as any ranking can show of one player, which also leaves a next best to fall back on.
BESTS_KEPT = 5
PER_SWEEP = 500


class Watched(Struct):
    run: str
    name: str
    house: str | None
    variant: str
    score: float
    achieved_at: datetime
    rules_version: int
    content_version: str


def no_replay() -> Problem:
    return Problem(404, "no_replay", "There is no such replay. It may have expired.")


def admit(run_id: str, game: str) -> Watched:
    result = results.find(run_id)
    player = players.find(result.player_id) if result else None
    if (
        not result
        or not player
        or player.banned
        or (result.game, result.status) != (game, "ranked")
    ):
        raise no_replay()
    day = daily.day_of(run_id) if result.variant == daily.VARIANT else None
    if day and clock.now() < daily.closes_at(day):
        detail = f"A daily run can be watched from {daily.closes_at(day):%H:%M UTC on %d %B}."
        raise Problem(403, "replay_sealed", detail)
    return Watched(
        *(run_id, player.nickname or "Guest", player.house, result.variant, float(result.score)),
        *(result.achieved_at, result.rules_version, result.content_version),
    )


def next_review() -> int:
    return clock.now_ms() + REVIEWED_AFTER // clock.MILLISECOND


def review(collection: str, forget: Callable[[list[str]], None]) -> int:
    """Of the documents whose `review_at` has come, forget those that nothing refers to."""
    with mongo.database() as database:
        due = database[collection].find({"review_at": {"$lte": clock.now_ms()}}, ["_id"])
        ids = [document["_id"] for document in due.limit(PER_SWEEP)]
    if not ids:
        return 0
    wanted = mysql.column(
        """SELECT run_id FROM results AS own WHERE run_id IN %s AND (
               status = 'held' OR status = 'ranked' AND (variant = %s OR %s > (
                   SELECT COUNT(*) FROM results
                   WHERE (player_id, game, variant) = (own.player_id, own.game, own.variant)
                       AND status = 'ranked' AND score > own.score
               )))""",
        *(ids, daily.VARIANT, BESTS_KEPT),
    )
    with mongo.database() as database:
        later = {"$set": {"review_at": next_review()}}
        database[collection].update_many({"_id": {"$in": wanted}}, later)
    forget(sorted(set(ids) - set(wanted)))
    return len(ids) - len(wanted)
