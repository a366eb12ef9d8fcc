"""Reported names, and one report of each from a player. Lock the players concerned first."""

import secrets
from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.holdings import Holding
from chalicelib.stores import mysql

Kind = Literal["nickname", "club", "member", "typed_name"]
COLUMNS: dict[Kind, str] = {
    "nickname": "account_id",
    "club": "club_id",
    "member": "member_id",
    "typed_name": "run_id",
}
REPORTED = f"SELECT *, COALESCE({', '.join(COLUMNS.values())}) AS subject FROM reported_names"


class ReportedName(Struct, frozen=True):
    id: str
    kind: Kind
    subject: str
    """The id of the player, club, member or run whose name it is."""
    open_reports: int
    hidden_name: str | None
    stand_in: str | None
    hidden_because: str | None


class NameReport(Struct):
    kind: Kind
    name: str
    reason: str
    reported_at: datetime


def find(reported_id: str) -> ReportedName | None:
    return mysql.row(ReportedName, f"{REPORTED} WHERE id = %s", reported_id)


def lock(reported_id: str) -> ReportedName | None:
    return mysql.row(ReportedName, f"{REPORTED} WHERE id = %s FOR UPDATE", reported_id)


def add(player_id: str, *, kind: Kind, subject: str, name: str, reason: str) -> None:
    """Count a player's report, unless theirs is open still or was of this very name."""
    mysql.execute(
        f"""INSERT INTO reported_names (id, kind, {COLUMNS[kind]}) VALUES %s
            ON DUPLICATE KEY UPDATE kind = kind""",
        (secrets.token_hex(8), kind, subject),
    )
    sql = f"SELECT id FROM reported_names WHERE {COLUMNS[kind]} = %s FOR UPDATE"
    (reported_id,) = mysql.column(sql, subject)
    mysql.execute(
        """DELETE FROM name_reports
           WHERE reported_id = %s AND player_id = %s AND settled AND name != %s""",
        *(reported_id, player_id, name),
    )
    if mysql.execute(
        """INSERT INTO name_reports (reported_id, player_id, name, reason, reported_at) VALUES %s
           ON DUPLICATE KEY UPDATE reason = reason""",
        (reported_id, player_id, name, reason, clock.now()),
    ):
        sql = "UPDATE reported_names SET open_reports = open_reports + 1 WHERE id = %s"
        mysql.execute(sql, reported_id)


def settle(reported_id: str) -> int:
    """Close the open reports of a locked name, and return how many there were."""
    mysql.execute("UPDATE reported_names SET open_reports = 0 WHERE id = %s", reported_id)
    sql = "UPDATE name_reports SET settled = TRUE WHERE reported_id = %s AND settled = FALSE"
    return mysql.execute(sql, reported_id)


def reopen(reported_id: str) -> int:
    """Open the closed reports of a locked name again, and return how many there were."""
    sql = "UPDATE name_reports SET settled = FALSE WHERE reported_id = %s"
    count = mysql.execute(sql, reported_id)
    sql = "UPDATE reported_names SET open_reports = open_reports + %s WHERE id = %s"
    mysql.execute(sql, count, reported_id)
    return count


def mark_hidden(reported_id: str, *, name: str, stand_in: str, because: str) -> None:
    _set_hiding(reported_id, name, stand_in, because, clock.now_ms())


def clear_hidden(reported_id: str) -> None:
    _set_hiding(reported_id, None, None, None, 0)


def _set_hiding(reported_id: str, *values: object) -> None:
    mysql.execute(
        """UPDATE reported_names
           SET hidden_name = %s, stand_in = %s, hidden_because = %s, hidden_at_ms = %s
           WHERE id = %s""",
        *(*values, reported_id),
    )


def _discount(player_id: str) -> None:
    """Take the reports of a player who is being deleted out of the counts."""
    mysql.execute(
        """UPDATE name_reports STRAIGHT_JOIN reported_names ON id = reported_id
           SET open_reports = open_reports - 1 WHERE player_id = %s AND NOT settled""",
        player_id,
    )


def _hand_over(guest_id: str, player_id: str) -> None:
    """Move the guest's reports. One that the account has too stays, and goes with the guest."""
    sql = "UPDATE IGNORE name_reports SET player_id = %s WHERE player_id = %s"
    mysql.defer(sql, player_id, guest_id)
    _discount(guest_id)


def _export(player_id: str, skip: int) -> Iterator[NameReport]:
    sql = """SELECT * FROM name_reports STRAIGHT_JOIN reported_names ON id = reported_id
             WHERE player_id = %s ORDER BY reported_id"""
    return mysql.every_row(NameReport, sql, player_id, skip=skip)


HOLDING = Holding("name_reports", _export, guest_logged_in=_hand_over, before_deletion=_discount)
