"""Runs that are kept off the boards until someone has looked at them."""

from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from chalicelib import catalog
from chalicelib.accounts import players
from chalicelib.accounts.models import Role
from chalicelib.notices import store as notices
from chalicelib.operations import acting, audit, paging, relisting
from chalicelib.problems import Problem
from chalicelib.runs import results, watching
from chalicelib.stores import mysql

PAGE_LENGTH, COMMAND_LINE_LENGTH = 20, 200
HELD = """
    SELECT run_id AS run, COALESCE(nickname, 'Guest') AS player, game, variant, score,
           COALESCE(held_because, NULLIF(summary ->> '$.suspicion', 'null')) AS reason,
           player_id, role, achieved_at
    FROM results FORCE INDEX (by_status_and_time) LEFT JOIN accounts USING (player_id)
    WHERE status = 'held' {} ORDER BY achieved_at, run_id LIMIT %s"""


class HeldRun(Struct):
    run: str
    player: str
    game: str
    variant: str
    score: Decimal
    reason: str | None


class HeldEntry(Struct):
    """`role` is its player's, if they are on the staff."""

    run: str
    player: str
    player_id: str
    role: Role | None
    game: str
    variant: str
    score: float
    reason: str | None
    achieved_at: datetime


class HeldPage(Struct):
    """Pass `next` as `cursor` for the following page."""

    runs: list[HeldEntry]
    next: str | None


def held() -> list[HeldRun]:
    return mysql.rows(HeldRun, HELD.format(""), COMMAND_LINE_LENGTH)


def page(cursor: str | None) -> HeldPage:
    """Return those that have waited longest first."""
    since, last = paging.place_of(cursor or "0.")
    sql = HELD.format("AND (achieved_at > %s OR achieved_at = %s AND run_id > %s)")
    runs = mysql.rows(HeldEntry, sql, since, since, last, PAGE_LENGTH + 1)
    return HeldPage(
        *paging.cut(runs, PAGE_LENGTH, lambda r: paging.cursor_at(r.achieved_at, r.run))
    )


def replay_of(run: str) -> tuple[str, object]:
    """Return the id of a held run's game, and its replay in that game's own form."""
    result = _held(run)
    player = players.find(result.player_id)
    replay = next((game.held_replay for game in catalog.GAMES if game.id == result.game), None)
    if player is None or replay is None:
        raise watching.no_replay()
    watching.refuse_open_daily(result)
    return result.game, replay(watching.describe(result, player))


@mysql.transactional
def release(run: str, by: audit.Actor = audit.COMMAND_LINE) -> bool:
    result = _lock(run, by)
    relisting.set_status(result, "ranked")
    relisting.relist(result.player_id)
    _note(result, by, "release", "looked at and released. It now counts")
    return True


@mysql.transactional
def remove(run: str, by: audit.Actor = audit.COMMAND_LINE) -> bool:
    """Keep a held run off the boards for good."""
    result = _lock(run, by)
    relisting.set_status(result, "removed")
    for game in catalog.GAMES:
        if game.unlist:
            game.unlist(run)
    _note(result, by, "remove_held_run", "looked at and removed. It will not count")
    return True


def _held(run: str) -> results.Result:
    if (result := results.find(run)) and result.status == "held":
        return result
    if result:
        raise Problem(404, "unknown_run", "That run is not held. Someone may have dealt with it.")
    raise Problem(404, "unknown_run", f"No run with the id {run!r} is held.")


def _lock(run: str, by: audit.Actor) -> results.Result:
    """Read the run again once its player is locked, since other staff may just have settled it."""
    acting.lock_for(by, _held(run).player_id)
    return _held(run)


def _note(result: results.Result, by: audit.Actor, action: str, outcome: str) -> None:
    score, when = f"{result.score.normalize():,f}", result.achieved_at
    told = f"Your held run of {when.day} {when:%B}, which scored {score}, has been {outcome}."
    notices.tell(result.player_id, told)
    detail = f"{result.game}, {result.variant}: {score}"
    audit.record(by, action, player=result.player_id, target=result.run_id, detail=detail)
