"""Runs that are kept off the boards until someone has looked at them."""

from decimal import Decimal

from msgspec import Struct

from chalicelib.operations import relisting
from chalicelib.problems import Problem
from chalicelib.runs import results
from chalicelib.stores import mysql


class HeldRun(Struct):
    run: str
    player: str
    game: str
    variant: str
    score: Decimal
    reason: str | None


def held() -> list[HeldRun]:
    return mysql.rows(
        HeldRun,
        """SELECT run_id AS run, COALESCE(nickname, 'Guest') AS player, game, variant, score,
                  COALESCE(held_because, summary ->> '$.suspicion') AS reason
           FROM results LEFT JOIN accounts USING (player_id) WHERE status = 'held'
           ORDER BY achieved_at LIMIT 200""",
    )


@mysql.transactional
def release(run: str) -> bool:
    result = results.find(run)
    if result is None or result.status != "held":
        raise Problem(404, "unknown_run", f"No run with the id {run!r} is held.")
    relisting.set_status(result, "ranked")
    relisting.relist(result.player_id)
    return True
