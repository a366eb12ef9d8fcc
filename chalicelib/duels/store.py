"""The duels and their answers. Lock the acting player first, then a duel, then its answers."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from msgspec import Struct

from chalicelib import clock
from chalicelib.duels.terms import Mark, Measure, Terms
from chalicelib.problems import Problem
from chalicelib.runs.results import Result
from chalicelib.stores import backlog, mysql

OPEN_FOR = timedelta(days=30)
# Long enough for a try that was begun on the last day to end, and for its answer to be read.
KEPT_AFTER_CLOSING = timedelta(days=14)
MOST_SENT = 100

_DUEL = """duels.*, COALESCE(accounts.nickname, duels.name) AS sender, creations.title,
           creations.listed IS TRUE AS listed"""
_JOINED = """
    STRAIGHT_JOIN players ON players.id = duels.player_id AND NOT players.banned
    STRAIGHT_JOIN results ON results.run_id = duels.run_id AND results.status != 'removed'
    LEFT JOIN accounts ON accounts.player_id = duels.player_id
    LEFT JOIN creations ON creations.id = duels.creation_id
"""
_SHOWN = "duels.closes_at > %s AND hidden_because IS NULL AND author_banned IS NOT TRUE"
_ANSWER = "answer.*, COALESCE(accounts.nickname, answer.name) AS friend"
_BY_WHOM = """
    STRAIGHT_JOIN players ON players.id = answer.player_id AND NOT players.banned
    LEFT JOIN accounts ON accounts.player_id = answer.player_id
"""


class Stored(Struct):
    id: str
    player_id: str
    sender: str | None
    game: str
    run_id: str
    title: str | None
    listed: bool
    about: str
    measure: Measure
    setup: dict[str, Any]
    merit: int
    mark: str
    closes_at: datetime
    answered_at: datetime | None
    seen_at: datetime

    @property
    def open(self) -> bool:
        return clock.now() < self.closes_at


class Answer(Struct):
    duel_id: str
    friend: str | None
    run_id: str | None
    merit: int
    mark: str
    tries: int
    answered_at: datetime
    chase_ends_at: datetime | None


class _Exported(Struct):
    id: str
    name: str | None
    game: str
    run_id: str
    about: str
    mark: str
    created_at: datetime
    closes_at: datetime


def unknown_duel() -> Problem:
    detail = "There is no challenge at this link. It may have expired or been withdrawn."
    return Problem(404, "unknown_duel", detail)


def find(duel_id: str) -> Stored | None:
    """Return a duel, unless it has expired, or its sender, run or creation is not to be seen."""
    sql = f"SELECT {_DUEL} FROM duels {_JOINED} WHERE duels.id = %s AND {_SHOWN}"
    return mysql.row(Stored, sql, duel_id, _kept_since())


def require(duel_id: str) -> Stored:
    if duel := find(duel_id):
        return duel
    raise unknown_duel()


def ask_lock(duel_id: str) -> mysql.Later[Stored | None]:
    """Lock a duel, and ask for it even if it is hidden for now."""
    sql = """SELECT *, name AS sender, NULL AS title, FALSE AS listed FROM duels
             WHERE id = %s FOR UPDATE"""
    return mysql.ask_row(Stored, sql, duel_id)


def add(duel_id: str, result: Result, terms: Terms, mark: Mark) -> str:
    """Store a duel and return its id. A mark that was sent before keeps its id, and stays open."""
    now = clock.now()
    played = (result.player_id, terms.name, result.game, result.run_id, terms.creation_id)
    rules = (terms.about, mysql.as_json(terms.measure), mysql.as_json(terms.setup or {}))
    mysql.defer(
        """INSERT INTO duels (id, player_id, name, game, run_id, creation_id, about, measure, setup,
                              merit, mark, created_at, seen_at, closes_at)
           VALUES %s AS new ON DUPLICATE KEY UPDATE closes_at = new.closes_at""",
        (duel_id, *played, *rules, mark.merit, mark.text, now, now, now + OPEN_FOR),
    )
    sql = "SELECT id FROM duels WHERE run_id = %s AND merit = %s"
    return str(mysql.column(sql, result.run_id, mark.merit)[0])


def drop_oldest(player_id: str) -> None:
    """Bring a sender back to `MOST_SENT`."""
    sql = """SELECT id FROM duels FORCE INDEX (by_sender) WHERE player_id = %s
             ORDER BY closes_at DESC LIMIT %s OFFSET %s"""
    if spare := mysql.column(sql, player_id, MOST_SENT, MOST_SENT):
        mysql.defer("DELETE FROM duels WHERE id IN %s", spare)


def delete(duel_id: str, player_id: str) -> bool:
    sql = "DELETE FROM duels WHERE id = %s AND player_id = %s"
    return bool(mysql.execute(sql, duel_id, player_id))


def sign(duel_id: str, player_id: str, name: str) -> None:
    for table, key in (("duels", "id"), ("duel_answers", "duel_id")):
        sql = f"UPDATE {table} SET name = %s WHERE {key} = %s AND player_id = %s"
        mysql.defer(sql, name, duel_id, player_id)


def sent_by(player_id: str) -> list[Stored]:
    return mysql.rows(
        Stored,
        f"""SELECT {_DUEL} FROM duels FORCE INDEX (by_sender) {_JOINED}
            WHERE duels.player_id = %s AND {_SHOWN}
            ORDER BY COALESCE(answered_at, duels.created_at) DESC, duels.id""",
        *(player_id, _kept_since()),
    )


def answered_by(player_id: str, most: int) -> list[Stored]:
    return mysql.rows(
        Stored,
        f"""SELECT {_DUEL} FROM (
                SELECT duel_id, answered_at FROM duel_answers FORCE INDEX (by_player)
                WHERE player_id = %s ORDER BY answered_at DESC LIMIT %s
            ) AS own STRAIGHT_JOIN duels ON duels.id = own.duel_id {_JOINED}
            WHERE {_SHOWN} ORDER BY own.answered_at DESC, duels.id""",
        *(player_id, most, _kept_since()),
    )


def ask_answer(duel_id: str, player_id: str) -> mysql.Later[Answer | None]:
    sql = f"""SELECT {_ANSWER} FROM duel_answers AS answer {_BY_WHOM}
              WHERE duel_id = %s AND answer.player_id = %s"""
    return mysql.ask_row(Answer, sql, duel_id, player_id)


def ask_answers(duel_id: str, most: int, *, best_first: bool) -> mysql.Later[list[Answer]]:
    """Ask for a duel's best answers, or its latest."""
    index, order = ("by_merit", "merit") if best_first else ("by_time", "answered_at")
    sql = f"""SELECT {_ANSWER} FROM duel_answers AS answer FORCE INDEX ({index}) {_BY_WHOM}
              WHERE duel_id = %s ORDER BY {order} DESC LIMIT %s"""
    return mysql.ask(Answer, sql, duel_id, most)


def ask_unseen(player_id: str) -> mysql.Later[int]:
    """Ask how many of a sender's duels have been answered since they last looked."""
    found = mysql.later(
        f"""SELECT COUNT(*) FROM duels FORCE INDEX (by_sender) {_JOINED}
            WHERE duels.player_id = %s AND answered_at > seen_at AND {_SHOWN}""",
        *(player_id, _kept_since()),
    )
    return lambda: int(found().tuples[0][0])


def mark_seen(player_id: str, through: datetime) -> None:
    mysql.execute(
        """UPDATE duels SET seen_at = %s
           WHERE player_id = %s AND answered_at > seen_at AND seen_at < %s""",
        *(through, player_id, through),
    )


def forget_expired() -> int:
    return backlog.delete("FROM duels WHERE closes_at <= %s", _kept_since())


def export_sent(player_id: str, skip: int) -> Iterator[_Exported]:
    """Yield a sender's duels without their setups, whose keys would tell the rooms to come."""
    sql = "SELECT * FROM duels WHERE player_id = %s ORDER BY created_at, id"
    return mysql.every_row(_Exported, sql, player_id, skip=skip)


def export_answers(player_id: str, skip: int) -> Iterator[Answer]:
    sql = "SELECT *, name AS friend FROM duel_answers WHERE player_id = %s ORDER BY duel_id"
    return mysql.every_row(Answer, sql, player_id, skip=skip)


def _kept_since() -> datetime:
    return clock.now() - KEPT_AFTER_CLOSING
