"""The players table."""

import secrets

from msgspec import Struct

from chalicelib import clock
from chalicelib.stores import mysql


class Player(Struct, frozen=True):
    id: str


def create_guest() -> Player:
    player, now = Player(secrets.token_hex(12)), clock.now()
    mysql.execute(
        "INSERT INTO players (id, created_at, last_seen_at) VALUES (%s, %s, %s)",
        *(player.id, now, now),
    )
    return player
