"""The table of daily totals, and how far the counting has got. Neither names a player."""

from collections import Counter
from datetime import date, datetime
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from chalicelib import clock
from chalicelib.stores import mysql

Figure: TypeAlias = Literal[
    "players",
    "new_players",
    "back_after_1",
    "back_after_7",
    "new_accounts",
    "runs",
    "seconds",
    "stopped",
    "mysql_bytes",
    "mongodb_bytes",
]


class Key(NamedTuple):
    day: date
    figure: Figure
    game: str = ""
    stop: str = ""


Totals: TypeAlias = Counter[Key]


class Progress(Struct):
    caught_up_at: datetime | None = None
    behind: bool = False


def add(changes: Totals) -> None:
    _write(changes, "daily_totals.amount + new.amount")


def put(readings: Totals) -> None:
    _write(readings, "new.amount")


def _write(amounts: Totals, update: str) -> None:
    if rows := [(*key, amount) for key, amount in amounts.items() if amount]:
        mysql.defer(
            f"""INSERT INTO daily_totals (day, figure, game, stop, amount)
                VALUES {mysql.slots(rows)} AS new ON DUPLICATE KEY UPDATE amount = {update}""",
            *rows,
        )


def between(first: date, last: date) -> Totals:
    sql = "SELECT day, figure, game, stop, amount FROM daily_totals WHERE day BETWEEN %s AND %s"
    return Counter({Key(*key): amount for *key, amount in mysql.tuples(sql, first, last)})


def take_turn() -> None:
    """Make the transactions that add to the totals wait for each other."""
    mysql.defer("INSERT INTO totals_progress (id) VALUES (1) ON DUPLICATE KEY UPDATE id = 1")


def note_progress(*, behind: bool) -> None:
    sql = "UPDATE totals_progress SET behind = %s, caught_up_at = COALESCE(%s, caught_up_at)"
    mysql.defer(sql, behind, None if behind else clock.now())


def progress() -> Progress:
    return mysql.row(Progress, "SELECT caught_up_at, behind FROM totals_progress") or Progress()
