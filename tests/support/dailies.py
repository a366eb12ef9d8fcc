"""Tries at a daily challenge, recorded without playing."""

from decimal import Decimal

from chalicelib import catalog, clock
from chalicelib.accounts import players
from chalicelib.dailies import tries
from chalicelib.runs import results
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import mysql


@mysql.transactional
def daily_score(player_id, points, game="cybertyper", name=None):
    """Spend the player's try of today on a run with this score, and return the run's id."""
    challenge = tries.challenge_id(game, name)
    run_id = tries.spend_try(players.lock(player_id), challenge, clock.now().date(), key=None)
    about = (run_id, player_id, game, tries.VARIANT, Decimal(str(points)), clock.now())
    result = results.Result(*about, "ranked", 1, "", "", {})
    results.record(result)
    Scoring(catalog.SCORINGS[game].boards).apply(result)
    return run_id
