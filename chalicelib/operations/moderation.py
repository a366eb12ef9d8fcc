"""Bans, and taking scores off the boards."""

from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from chalicelib import catalog
from chalicelib.accounts import players, store
from chalicelib.accounts.players import Player
from chalicelib.boards import bands
from chalicelib.operations import relisting
from chalicelib.operations.held_runs import HeldRun as HeldRun
from chalicelib.operations.held_runs import held as held
from chalicelib.operations.held_runs import release as release
from chalicelib.problems import Problem
from chalicelib.runs import recounting, results
from chalicelib.stores import mysql

SLOW_STATEMENT_S = 600


class Score(Struct):
    run: str
    game: str
    variant: str
    score: Decimal
    status: results.Status
    achieved_at: datetime


@mysql.transactional
def ban(who: str, banned: bool) -> str:
    """Ban a player or lift the ban. Their results are kept, so lifting it restores their places."""
    player = _find(who)
    players.lock(player.id)
    players.set_banned(player.id, banned)
    for holding in catalog.HOLDINGS:
        holding.standing_changed(player.id)
    relisting.relist(player.id)
    return player.nickname or f"guest {player.id}"


def scores(who: str) -> list[Score]:
    return mysql.rows(
        Score,
        """SELECT run_id AS run, game, variant, score, status, achieved_at FROM results
           WHERE player_id = %s ORDER BY score DESC LIMIT 100""",
        _find(who).id,
    )


@mysql.transactional
def remove_score(run: str) -> bool:
    """Mark a result as removed. It stays, so that its ticket cannot be used again."""
    if result := results.find(run):
        relisting.set_status(result, "removed")
    unlisted = [game.unlist(run) for game in catalog.GAMES if game.unlist]
    if not (result or any(unlisted)):
        raise Problem(404, "unknown_run", f"There is no score with the id {run!r}.")
    return True


def rebuild_boards() -> int:
    """Work every board out again from the results, and return the number of accounts."""
    with mysql.transaction(SLOW_STATEMENT_S):
        everyone = mysql.column("SELECT id FROM players")
        (accounts,) = mysql.column("SELECT COUNT(*) FROM accounts")
    for player_id in everyone:
        recounting.recount(player_id, catalog.BOARDS, catalog.HOLDINGS)
        relisting.relist(player_id)
    with mysql.transaction(SLOW_STATEMENT_S):
        places = mysql.tuples(
            "SELECT board, period FROM board_entries UNION SELECT board, period FROM board_bands"
        )
    for board, period in places:
        with mysql.transaction(SLOW_STATEMENT_S):
            bands.recount((board, period))
    return int(accounts)


def _find(who: str) -> Player:
    """Find a player by nickname, by their id, or by that of one of their runs."""
    named = store.find("nickname", who) or results.find(who)
    if player := players.find(named.player_id if named else who):
        return player
    raise Problem(404, "unknown_player", f"No nickname, player id or run id matches {who!r}.")
