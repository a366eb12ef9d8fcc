"""Bans, and taking scores off the boards."""

from datetime import UTC, datetime
from decimal import Decimal

from msgspec import Struct

from chalicelib import catalog, clock
from chalicelib.accounts import bans, staff
from chalicelib.accounts.models import Ban
from chalicelib.accounts.players import Player
from chalicelib.boards import bands
from chalicelib.notices import store as notices
from chalicelib.operations import acting, audit, relisting
from chalicelib.operations.held_runs import HeldRun as HeldRun
from chalicelib.operations.held_runs import held as held
from chalicelib.operations.held_runs import release as release
from chalicelib.problems import Problem, invalid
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
def ban(
    who: str,
    banned: bool,
    *,
    reason: str = "",
    until: datetime | None = None,
    by: audit.Actor = audit.COMMAND_LINE,
) -> str:
    """Ban a player or lift the ban. Their results are kept, so lifting it restores their places."""
    player = acting.lock_for(by, who)
    wanted = (
        Ban(acting.checked_reason(reason) or None, until and until.astimezone(UTC))
        if banned
        else None
    )
    if wanted:
        staff.refuse_last_owner(player.id)
        if until and until <= clock.now():
            raise invalid("until", "until must be in the future.")
    if wanted != bans.of(player.id):
        _log_ban(by, player, wanted)
    bans.put(player.id, wanted, catalog.follow_ban)
    return player.nickname or f"guest {player.id}"


def scores(who: str) -> list[Score]:
    return mysql.rows(
        Score,
        """SELECT run_id AS run, game, variant, score, status, achieved_at FROM results
           WHERE player_id = %s ORDER BY score DESC LIMIT 100""",
        acting.find(who).id,
    )


@mysql.transactional
def remove_score(run: str, *, by: audit.Actor = audit.COMMAND_LINE) -> bool:
    """Mark a result as removed. It stays, so that its ticket cannot be used again."""
    if result := results.find(run):
        acting.lock_for(by, result.player_id)
        result = results.find(run)  # as it is now that nobody else can change it
    if result:
        relisting.set_status(result, "removed")
    unlisted = [game.unlist(run) for game in catalog.GAMES if game.unlist]
    if not (result or any(unlisted)):
        raise Problem(404, "unknown_run", f"There is no score with the id {run!r}.")
    if result is None:
        audit.record(by, "remove_score", target=run)
    elif result.status != "removed":
        _note_removal(by, result)
    return True


def _log_ban(by: audit.Actor, player: Player, ban: Ban | None) -> None:
    until = f"Until {bans.in_words(ban.until)}." if ban and ban.until else ""
    detail = f"{until} {(ban and ban.reason) or ''}".strip()
    audit.record(by, "ban" if ban else "lift_ban", player=player.id, detail=detail)


def _note_removal(by: audit.Actor, result: results.Result) -> None:
    score = f"{result.score.normalize():,f}"
    detail = f"{score} in {result.game} ({result.variant})"
    audit.record(by, "remove_score", player=result.player_id, target=result.run_id, detail=detail)
    when = bans.in_words(result.achieved_at)
    notices.tell(
        result.player_id, f"The arcade's staff have removed your score of {score}, set at {when}."
    )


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
