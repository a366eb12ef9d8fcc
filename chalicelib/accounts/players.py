"""The players table. Guests are in it too."""

import secrets
from datetime import datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.arcade import in_force
from chalicelib.stores import mysql

COLUMNS = """players.id, players.house, players.banned, players.last_seen_at, accounts.nickname,
             accounts.lost_a_name IS TRUE AS lost_a_name"""
TABLES = "players LEFT JOIN accounts ON accounts.player_id = players.id"


class Player(Struct, frozen=True):
    id: str
    last_seen_at: datetime
    house: str | None = None
    nickname: str | None = None
    banned: bool = False
    lost_a_name: bool = False
    """Staff have taken a nickname away from them."""

    @property
    def guest(self) -> bool:
        return self.nickname is None

    @property
    def ranked(self) -> bool:
        return not (self.guest or self.banned)


class GooglePlayer(Player, frozen=True):
    password_set_at: datetime | None = None
    spared_token_iat: int | None = None

    def has_revoked(self, iat: int) -> bool:
        """Say whether a new password has ended the login of a token issued at this time."""
        earlier = self.password_set_at is not None and iat < self.password_set_at.timestamp()
        return earlier and iat != self.spared_token_iat


def create_guest() -> Player:
    player = Player(secrets.token_hex(12), last_seen_at=clock.now())
    mysql.execute(
        "INSERT INTO players (id, created_at, last_seen_at) VALUES (%s, %s, %s)",
        *(player.id, player.last_seen_at, player.last_seen_at),
    )
    return player


def find(player_id: str) -> Player | None:
    return mysql.row(Player, f"SELECT {COLUMNS} FROM {TABLES} WHERE players.id = %s", player_id)


def find_all(ids: list[str]) -> list[Player]:
    return mysql.rows(Player, f"SELECT {COLUMNS} FROM {TABLES} WHERE players.id IN %s", ids)


def with_google_sub(sub: str) -> GooglePlayer | None:
    sql = f"SELECT {COLUMNS}, password_set_at, spared_token_iat FROM {TABLES} WHERE google_sub = %s"
    with in_force.renewed_alongside():
        return mysql.row(GooglePlayer, sql, sub)


def lock(player_id: str) -> Player | None:
    """Make the transactions that change one player take turns. Take it before any other lock."""
    return ask_lock(player_id)()


def ask_lock(player_id: str) -> mysql.Later[Player | None]:
    # A second statement, since the first sees the account as it was before waiting for the lock.
    mysql.defer("SELECT id FROM players WHERE id = %s FOR UPDATE", player_id)
    return mysql.ask_row(Player, f"SELECT {COLUMNS} FROM {TABLES} WHERE players.id = %s", player_id)


def set_house(player_id: str, house: str) -> None:
    mysql.execute("UPDATE players SET house = %s WHERE id = %s", house, player_id)


def set_banned(player_id: str, banned: bool) -> None:
    mysql.execute("UPDATE players SET banned = %s WHERE id = %s", banned, player_id)


def mark_seen(player_id: str) -> None:
    mysql.execute("UPDATE players SET last_seen_at = %s WHERE id = %s", clock.now(), player_id)


def guests_idle_since(moment: datetime, most: int) -> list[str]:
    return mysql.column(
        "SELECT id FROM players WHERE guest = TRUE AND last_seen_at < %s LIMIT %s", moment, most
    )
