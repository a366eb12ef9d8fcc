"""Reports: one for each player and creation, open until an admin hides it or dismisses them."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.creations import service
from chalicelib.creations.models import Reason
from chalicelib.stores import mysql


class Report(Struct):
    creation_id: str
    reason: Reason
    reported_at: datetime


@mysql.transactional
def add(player: Player, creation_id: str, reason: Reason) -> None:
    service.lock_visible(player, creation_id)
    if mysql.execute(
        """INSERT INTO creation_reports (creation_id, player_id, reason, reported_at) VALUES %s
           ON DUPLICATE KEY UPDATE reason = reason""",
        (creation_id, player.id, reason, clock.now()),
    ):
        sql = "UPDATE creations SET open_reports = open_reports + 1 WHERE id = %s"
        mysql.execute(sql, creation_id)


def settle(creation_id: str) -> int:
    """Close the open reports of a locked creation, and return how many there were."""
    mysql.execute("UPDATE creations SET open_reports = 0 WHERE id = %s", creation_id)
    sql = "UPDATE creation_reports SET settled = TRUE WHERE creation_id = %s AND settled = FALSE"
    return mysql.execute(sql, creation_id)


def reopen(creation_id: str) -> int:
    """Open the closed reports of a locked creation again, and return how many there were."""
    sql = "UPDATE creation_reports SET settled = FALSE WHERE creation_id = %s"
    count = mysql.execute(sql, creation_id)
    sql = "UPDATE creations SET open_reports = open_reports + %s WHERE id = %s"
    mysql.execute(sql, count, creation_id)
    return count


def discount(player_id: str) -> None:
    """Take the reports of a player who is being deleted out of the counts."""
    mysql.execute(
        """UPDATE creations JOIN creation_reports ON id = creation_id
           SET open_reports = open_reports - 1 WHERE player_id = %s AND NOT settled""",
        player_id,
    )


def hand_over(guest_id: str, player_id: str) -> None:
    """Move the guest's reports. One that the account has too stays, and goes with the guest."""
    sql = "UPDATE IGNORE creation_reports SET player_id = %s WHERE player_id = %s"
    mysql.execute(sql, player_id, guest_id)
    discount(guest_id)


def export(player_id: str, skip: int) -> Iterator[Report]:
    sql = "SELECT * FROM creation_reports WHERE player_id = %s ORDER BY creation_id"
    return mysql.every_row(Report, sql, player_id, skip=skip)
