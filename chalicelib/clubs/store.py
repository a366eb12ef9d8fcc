"""The tables of clubs and their members. Lock a player before a club."""

import secrets
from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.clubs import names
from chalicelib.stores import mysql

MEMBERS = """
    SELECT club_id, player_id, club_members.id, name, leader, joined_at, guest, banned, house
    FROM club_members STRAIGHT_JOIN players ON players.id = player_id"""


class Club(Struct, frozen=True):
    id: str
    name: str
    code: str
    code_open: bool
    hidden: bool
    """The staff have taken its name away, and closed its code."""


class Member(Struct, frozen=True):
    club_id: str
    player_id: str
    id: str
    """What replies call the member, in place of `player_id`."""
    name: str
    leader: bool
    joined_at: datetime
    guest: bool
    banned: bool
    house: str | None


class Membership(Struct, frozen=True):
    club_id: str
    club: str
    name: str
    leader: bool
    made_here: bool
    joined_at: datetime


def add_club(name: str, code: str) -> str:
    """Store a club and return its id, or raise `mysql.Duplicate` if the code is taken."""
    club_id = secrets.token_hex(8)
    sql = "INSERT INTO clubs (id, name, code, created_at) VALUES %s"
    mysql.execute(sql, (club_id, name, code, clock.now()))
    return club_id


def club(club_id: str) -> Club | None:
    return mysql.row(Club, "SELECT * FROM clubs WHERE id = %s", club_id)


def with_code(code: str) -> Club | None:
    return mysql.row(Club, "SELECT * FROM clubs WHERE code = %s", code)


def lock(club_id: str) -> Club | None:
    """Make the transactions that change one club take turns."""
    return mysql.row(Club, "SELECT * FROM clubs WHERE id = %s FOR UPDATE", club_id)


def set_name(club_id: str, name: str) -> None:
    mysql.execute("UPDATE clubs SET name = %s WHERE id = %s", name, club_id)


def set_code(club_id: str, code: str) -> None:
    mysql.execute("UPDATE clubs SET code = %s, code_open = TRUE WHERE id = %s", code, club_id)


def set_code_open(club_id: str, code_open: bool) -> None:
    mysql.execute("UPDATE clubs SET code_open = %s WHERE id = %s", code_open, club_id)


def set_hidden(club_id: str, hidden: bool) -> None:
    """Hiding a club closes its code, which only its leaders open again."""
    sql = "UPDATE clubs SET hidden = %s, code_open = code_open AND NOT %s WHERE id = %s"
    mysql.execute(sql, hidden, hidden, club_id)


def delete(club_id: str) -> None:
    mysql.execute("DELETE FROM clubs WHERE id = %s", club_id)


def members(club_id: str) -> list[Member]:
    """Return every member, banned or not: the leaders first, and then by name."""
    order = "leader DESC, name COLLATE utf8mb4_0900_ai_ci"
    return mysql.rows(Member, f"{MEMBERS} WHERE club_id = %s ORDER BY {order}", club_id)


def member(club_id: str, player_id: str) -> Member | None:
    return mysql.row(Member, f"{MEMBERS} WHERE club_id = %s AND player_id = %s", club_id, player_id)


def member_with_id(member_id: str) -> Member | None:
    return mysql.row(Member, f"{MEMBERS} WHERE club_members.id = %s", member_id)


def guest_made_by(club_id: str, join_key: str, *, since: datetime) -> Member | None:
    sql = f"{MEMBERS} WHERE club_id = %s AND join_key = %s AND joined_at > %s AND guest"
    return mysql.row(Member, sql, club_id, join_key, since)


def memberships(player_id: str, skip: int = 0) -> Iterator[Membership]:
    """Yield the player's clubs, in the order in which they joined them."""
    sql = """SELECT club_id, clubs.name AS club, club_members.name, leader, joined_at,
                    club_origins.club_id IS NOT NULL AS made_here
             FROM club_members STRAIGHT_JOIN clubs ON clubs.id = club_members.club_id
                 LEFT JOIN club_origins USING (player_id, club_id)
             WHERE player_id = %s ORDER BY joined_at, club_id"""
    return iter(mysql.rows(Membership, sql, player_id)[skip:])


def add_member(
    club_id: str,
    player_id: str,
    *,
    name: str,
    leader: bool = False,
    join_key: str | None = None,
) -> None:
    about = (name, names.look_of(name), leader, join_key, clock.now())
    _write_name(
        """INSERT INTO club_members
           (club_id, player_id, id, name, look, leader, join_key, joined_at)
           VALUES %s""",
        (club_id, player_id, secrets.token_hex(8), *about),
    )


def rename_member(member_id: str, name: str) -> None:
    sql = "UPDATE club_members SET name = %s, look = %s WHERE id = %s"
    _write_name(sql, name, names.look_of(name), member_id)


def set_leader(member_id: str, leader: bool) -> None:
    mysql.execute("UPDATE club_members SET leader = %s WHERE id = %s", leader, member_id)


def remove_member(member_id: str) -> None:
    mysql.execute("DELETE FROM club_members WHERE id = %s", member_id)


def hand_over(guest_id: str, player_id: str) -> None:
    """Move the guest's places. One in a club that the account is in too goes with the guest."""
    sql = "UPDATE IGNORE club_members SET player_id = %s WHERE player_id = %s"
    mysql.defer(sql, player_id, guest_id)


def _write_name(sql: str, *values: object) -> None:
    try:
        mysql.execute(sql, *values)
    except mysql.Duplicate:
        raise names.taken() from None
