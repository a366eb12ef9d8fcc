"""Owners and moderators, and what the audit log holds about a player."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from chalicelib.accounts import store
from chalicelib.accounts.holdings import Holding
from chalicelib.accounts.models import Role
from chalicelib.problems import Problem
from chalicelib.stores import mysql


class Logged(Struct):
    done_at: datetime
    action: str
    detail: str | None


def role_of(player_id: str) -> Role | None:
    account = store.find("player_id", player_id)
    return account.role if account else None


def refuse_last_owner(player_id: str, *, way_on: str = "") -> None:
    """Raise if losing this player would leave no owner who can act. Call it in a transaction.

    It locks the owners, so that two cannot remove each other at once.
    """
    if role_of(player_id) != "owner":
        return
    acting = mysql.column(
        """SELECT player_id FROM accounts JOIN players ON id = player_id
           WHERE role = 'owner' AND NOT banned FOR UPDATE"""
    )
    if acting == [player_id]:
        detail = f"This is the arcade's last owner. Make someone else an owner first{way_on}."
        raise Problem(409, "last_owner", detail)


def _export(player_id: str, skip: int) -> Iterator[Logged]:
    """Yield what was done to the player, and what they did without the details about others."""
    sql = """SELECT done_at, action, IF(player_id = %s, detail, NULL) AS detail FROM audit_log
             WHERE player_id = %s OR actor_id = %s ORDER BY number"""
    return mysql.every_row(Logged, sql, player_id, player_id, player_id, skip=skip)


def _erase_details(player_id: str) -> None:
    sql = "UPDATE audit_log SET target = NULL, detail = NULL WHERE player_id = %s"
    mysql.execute(sql, player_id)


def _hand_over(guest_id: str, player_id: str) -> None:
    mysql.execute("UPDATE audit_log SET player_id = %s WHERE player_id = %s", player_id, guest_id)


AUDIT_LOG = Holding(
    "audit_log", _export, guest_logged_in=_hand_over, before_deletion=_erase_details
)
