"""Which club made a player: the one whose code made the guest, until one gives them a password.

The note is the player's own. It goes with a guest who merges into an account, and is not handed on.
"""

from collections.abc import Iterator

from msgspec import Struct

from chalicelib.stores import mysql


class Origin(Struct, frozen=True):
    club_id: str
    club: str


def note(player_id: str, club_id: str) -> None:
    mysql.defer("REPLACE INTO club_origins (player_id, club_id) VALUES %s", (player_id, club_id))


def forget(player_id: str) -> None:
    mysql.defer("DELETE FROM club_origins WHERE player_id = %s", player_id)


def export(player_id: str, skip: int) -> Iterator[Origin]:
    sql = """SELECT club_id, name AS club FROM club_origins STRAIGHT_JOIN clubs ON id = club_id
             WHERE player_id = %s"""
    return iter(mysql.rows(Origin, sql, player_id)[skip:])
