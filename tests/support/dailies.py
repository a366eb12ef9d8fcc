"""Tries at a daily challenge, recorded without playing."""

from chalicelib import catalog, clock
from chalicelib.accounts import players
from chalicelib.dailies import tries
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import mysql
from tests.support import made_up


@mysql.transactional
def daily_score(player_id, points, game="cybertyper", name=None):
    """Spend the player's try of today on a run with this score, and return the run's id."""
    challenge = tries.challenge_id(game, name)
    run_id = tries.spend_try(players.lock(player_id), challenge, clock.now().date(), key=None)
    result = made_up.record_result(
        player_id, game=game, variant=tries.VARIANT, points=points, run_id=run_id
    )
    Scoring(catalog.SCORINGS[game].boards).apply(result)
    return run_id
