"""The notices table. A notice is shown at every visit until its player dismisses it."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.holdings import Holding
from chalicelib.stores import mysql

MOST_KEPT = 20
NEWEST_FIRST = "SELECT * FROM notices WHERE player_id = %s ORDER BY id DESC"


class StaffNotice(Struct):
    """`text` says what was done, and `reason` is why, in the words of whoever did it."""

    id: int
    text: str
    reason: str | None
    told_at: datetime


def tell(player_id: str, text: str, *, reason: str | None = None, about: str | None = None) -> None:
    """Leave a notice, in the transaction of the act. It replaces any with the same `about`."""
    if about:
        withdraw(player_id, about)
    mysql.execute(
        "INSERT INTO notices (player_id, about, text, reason, told_at) VALUES %s",
        (player_id, about, text, reason or None, clock.now()),
    )
    _trim(player_id)


def withdraw(player_id: str, about: str) -> bool:
    """Take back a notice that has not been dismissed, and say whether there was one."""
    sql = "DELETE FROM notices WHERE player_id = %s AND about = %s"
    return bool(mysql.execute(sql, player_id, about))


def ask_waiting(player_id: str) -> mysql.Later[list[StaffNotice]]:
    return mysql.ask(StaffNotice, NEWEST_FIRST, player_id)


def dismiss(player_id: str, *, through: int) -> None:
    mysql.execute("DELETE FROM notices WHERE player_id = %s AND id <= %s", player_id, through)


def _trim(player_id: str) -> None:
    if too_old := ask_waiting(player_id)()[MOST_KEPT:]:
        dismiss(player_id, through=too_old[0].id)


def _export(player_id: str, skip: int) -> Iterator[StaffNotice]:
    return iter(ask_waiting(player_id)()[skip:])


def _hand_over(guest_id: str, player_id: str) -> None:
    mysql.defer("UPDATE notices SET player_id = %s WHERE player_id = %s", player_id, guest_id)


HOLDING = Holding("notices", _export, guest_logged_in=_hand_over)
