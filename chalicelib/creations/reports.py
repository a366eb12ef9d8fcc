"""Reports: one for each player and creation, open until an admin hides it or dismisses them."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.creations import service, store
from chalicelib.creations.models import Reason
from chalicelib.stores import mysql

QUEUE_LENGTH = 200


class Report(Struct):
    creation_id: str
    reason: Reason
    reported_at: datetime


class Reported(Struct):
    """`author` is a nickname or a guest's id, either of which can be banned."""

    id: str
    kind: str
    title: str
    author: str
    reports: int
    reasons: dict[str, int] = {}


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


def queue() -> list[Reported]:
    """Return the creations with open reports, the most reported first."""
    reported = mysql.rows(
        Reported,
        """SELECT id, kind, title, COALESCE(nickname, author_id, %s) AS author,
                  open_reports AS reports
           FROM creations LEFT JOIN accounts ON player_id = author_id
           WHERE open_reports > 0 ORDER BY open_reports DESC, number LIMIT %s""",
        *(store.OFFICIAL_AUTHOR, QUEUE_LENGTH),
    )
    sql = """SELECT reason, COUNT(*) FROM creation_reports WHERE creation_id = %s AND NOT settled
             GROUP BY reason ORDER BY reason"""
    for each in reported:
        each.reasons = dict(mysql.tuples(sql, each.id))
    return reported


def settle(creation_id: str) -> int:
    """Close the open reports of a locked creation, and return how many there were."""
    mysql.execute("UPDATE creations SET open_reports = 0 WHERE id = %s", creation_id)
    sql = "UPDATE creation_reports SET settled = TRUE WHERE creation_id = %s"
    return mysql.execute(sql, creation_id)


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
