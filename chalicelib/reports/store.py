"""Reported names, and one report of each from a player. Lock the players concerned first."""

import secrets
from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.holdings import Holding
from chalicelib.stores import mysql
from chalicelib.stores.report_tally import ReportTally

Kind = Literal["nickname", "club", "member", "typed_name"]
COLUMNS: dict[Kind, str] = {
    "nickname": "account_id",
    "club": "club_id",
    "member": "member_id",
    "typed_name": "run_id",
}
REPORTED = f"SELECT *, COALESCE({', '.join(COLUMNS.values())}) AS subject FROM reported_names"
TALLY = ReportTally(things="reported_names", reports="name_reports", thing_id="reported_id")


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
    TALLY.add(reported_id, player_id, {"name": name, "reason": reason})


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


def _export(player_id: str, skip: int) -> Iterator[NameReport]:
    sql = """SELECT * FROM name_reports STRAIGHT_JOIN reported_names ON id = reported_id
             WHERE player_id = %s ORDER BY reported_id"""
    return mysql.every_row(NameReport, sql, player_id, skip=skip)


HOLDING = Holding(
    "name_reports", _export, guest_logged_in=TALLY.hand_over, before_deletion=TALLY.discount
)
