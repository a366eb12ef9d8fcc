"""When a replay is forgotten."""

from collections.abc import Callable
from datetime import timedelta

from chalicelib import clock
from chalicelib.dailies import tries
from chalicelib.stores import mongo, mysql

REVIEWED_AFTER = timedelta(days=30)
# As many as any ranking can show of one player, which also leaves a next best to fall back on.
BESTS_KEPT = 5
PER_SWEEP = 500


def next_review() -> int:
    return clock.now_ms() + REVIEWED_AFTER // clock.MILLISECOND


def review(collection: str, forget: Callable[[list[str]], None]) -> int:
    """Forget the documents whose `review_at` has come, unless something refers to them."""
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
               ) OR EXISTS (
                   SELECT 1 FROM board_entries
                   WHERE player_id = own.player_id AND run_id = own.run_id
               )))""",
        *(ids, tries.VARIANT, BESTS_KEPT),
    )
    with mongo.database() as database:
        later = {"$set": {"review_at": next_review()}}
        database[collection].update_many({"_id": {"$in": wanted}}, later)
    forget(sorted(set(ids) - set(wanted)))
    return len(ids) - len(wanted)
