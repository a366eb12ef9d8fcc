"""Turning a friend's results into their answer, in the transaction that stores each."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from decimal import Decimal

from msgspec import Struct

from chalicelib import clock
from chalicelib.duels import gains, store
from chalicelib.duels.gains import Gain
from chalicelib.duels.terms import Measure
from chalicelib.problems import Problem
from chalicelib.runs.results import Result
from chalicelib.stores import mysql

CHASE_LASTS = timedelta(days=7)
MOST_CHASES = 20


class _Chase(Struct):
    duel_id: str
    merit: int
    to_beat: int
    chase_ends_at: datetime
    measure: Measure


def counts(result: Result) -> bool:
    """Say whether a run looks like its player's own work."""
    doubted = result.summary.get("suspicion") or result.summary.get("copied")
    return result.status in ("ranked", "unranked") and not doubted


def prepare(result: Result) -> Callable[[], None]:
    """Ask for the duel that a new result is a try at, and return the function that enters it."""
    if result.duel is None or not counts(result):
        return lambda: None
    locked = store.ask_lock(result.duel)

    def enter() -> None:
        duel = locked()
        if duel is None or duel.player_id == result.player_id:
            return
        mark = duel.measure.of(result.score, result.summary)
        if_better = ", ".join(
            f"{name} = IF(new.merit > duel_answers.merit, new.{name}, duel_answers.{name})"
            for name in ("run_id", "mark", "merit")  # the merit last: the others test it
        )
        mysql.defer(
            f"""INSERT INTO duel_answers (duel_id, player_id, run_id, merit, mark, tries,
                                          answered_at)
                VALUES %s AS new ON DUPLICATE KEY UPDATE
                    tries = duel_answers.tries + 1, answered_at = new.answered_at, {if_better}""",
            (duel.id, result.player_id, result.run_id, mark.merit, mark.text, 1, clock.now()),
        )
        _tell_sender(duel.id)

    return enter


def withdraw(result: Result) -> None:
    """Take back the answer that a removed result gave."""
    sql = "DELETE FROM duel_answers WHERE duel_id = %s AND player_id = %s AND run_id = %s"
    mysql.defer(sql, result.duel, result.player_id, result.run_id)


def begin_chase(duel: store.Stored, player_id: str) -> None:
    """Call it in a transaction that has locked the player, who has no answer yet."""
    now, nothing = clock.now(), duel.measure.of(Decimal(0), {})
    sql = "SELECT COUNT(*) FROM duel_answers WHERE player_id = %s AND chase_ends_at > %s"
    if mysql.column(sql, player_id, now)[0] >= MOST_CHASES:
        detail = f"You are chasing {MOST_CHASES} friends already. Catch one of them first."
        raise Problem(409, "too_many_chases", detail)
    if store.ask_lock(duel.id)() is None:
        raise store.unknown_duel()
    mysql.defer(
        """INSERT INTO duel_answers (duel_id, player_id, merit, mark, tries, answered_at,
                                     chase_ends_at) VALUES %s""",
        (duel.id, player_id, nothing.merit, nothing.text, 1, now, now + CHASE_LASTS),
    )
    _tell_sender(duel.id)


def prepare_chases(result: Result, since: datetime) -> Callable[[Sequence[Gain]], None]:
    """Ask for the chases that were on while a score grew, and return what adds to them."""
    found = mysql.ask(
        _Chase,
        """SELECT duel_id, answer.merit, duels.merit AS to_beat, chase_ends_at, measure
           FROM duel_answers AS answer FORCE INDEX (chases) STRAIGHT_JOIN duels ON id = duel_id
           WHERE answer.player_id = %s AND chase_ends_at > %s AND game = %s ORDER BY duel_id""",
        *(result.player_id, since, result.game),
    )

    def add(gained: Sequence[Gain]) -> None:
        for chase in found():
            in_time = gains.between(gained, chase.chase_ends_at - CHASE_LASTS, chase.chase_ends_at)
            mark = chase.measure.of(Decimal(chase.merit) / 10 + gains.total(in_time), {})
            own = (chase.duel_id, result.player_id)
            where = "WHERE duel_id = %s AND player_id = %s"
            if mark.merit > chase.to_beat:
                _tell_sender(chase.duel_id)
                sql = f"UPDATE duel_answers SET chase_ends_at = NULL, answered_at = %s {where}"
                mysql.defer(sql, clock.now(), *own)
            sql = f"UPDATE duel_answers SET merit = %s, mark = %s {where}"
            mysql.defer(sql, mark.merit, mark.text, *own)

    return add


def _tell_sender(duel_id: str) -> None:
    # Always after `seen_at`, whatever the clocks of two instances say.
    mysql.defer(
        """UPDATE duels SET answered_at = GREATEST(%s, seen_at + INTERVAL 1 MICROSECOND)
           WHERE id = %s""",
        *(clock.now(), duel_id),
    )
