"""The runs behind each creation's counts of plays and clears."""

from collections.abc import Iterator

from msgspec import Struct

from chalicelib.stores import mysql


class Play(Struct):
    run_id: str
    creation_id: str
    cleared: bool


def add(creation_id: str, run_id: str, player_id: str) -> None:
    if mysql.execute(
        """INSERT INTO creation_plays (run_id, creation_id, player_id) VALUES (%s, %s, %s)
           ON DUPLICATE KEY UPDATE run_id = run_id""",
        *(run_id, creation_id, player_id),
    ):
        mysql.execute("UPDATE creations SET plays = plays + 1 WHERE id = %s", creation_id)


def mark_cleared(creation_id: str, run_id: str) -> None:
    sql = "UPDATE creation_plays SET cleared = TRUE WHERE run_id = %s AND creation_id = %s"
    if mysql.execute(sql, run_id, creation_id):
        mysql.execute("UPDATE creations SET clears = clears + 1 WHERE id = %s", creation_id)


def discount(player_id: str) -> None:
    """Take the plays of a player who is being deleted out of the counts."""
    mysql.execute(
        """UPDATE creations JOIN (
               SELECT creation_id AS id, COUNT(*) AS played, SUM(cleared) AS cleared
               FROM creation_plays WHERE player_id = %s GROUP BY creation_id
           ) AS theirs USING (id) SET plays = plays - played, clears = clears - cleared""",
        player_id,
    )


def hand_over(guest_id: str, player_id: str) -> None:
    sql = "UPDATE creation_plays SET player_id = %s WHERE player_id = %s"
    mysql.execute(sql, player_id, guest_id)


def export(player_id: str, skip: int) -> Iterator[Play]:
    sql = "SELECT * FROM creation_plays WHERE player_id = %s ORDER BY run_id"
    return mysql.every_row(Play, sql, player_id, skip=skip)
