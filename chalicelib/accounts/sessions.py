"""The login cookie. Only its hash is stored, so a copy of the table lets nobody in."""

import hashlib
import secrets
from datetime import timedelta

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.stores import mysql
from chalicelib.web.call import Call

COOKIE = "arcade_session"
LIFETIME = timedelta(days=90)


def begin(call: Call, player: Player) -> None:
    token = secrets.token_urlsafe(32)
    mysql.execute(
        "INSERT INTO sessions (token_hash, player_id, expires_at) VALUES (%s, %s, %s)",
        *(_hash(token), player.id, clock.now() + LIFETIME),
    )
    call.set_cookie(COOKIE, token, LIFETIME)


def holder(call: Call) -> Player | None:
    if not (token := call.cookie(COOKIE)):
        return None
    return mysql.row(
        Player,
        "SELECT player_id AS id FROM sessions WHERE token_hash = %s AND expires_at > %s",
        *(_hash(token), clock.now()),
    )


def end(call: Call) -> None:
    if token := call.cookie(COOKIE):
        mysql.execute("DELETE FROM sessions WHERE token_hash = %s", _hash(token))
    call.set_cookie(COOKIE, "", timedelta(0))


def forget_expired() -> int:
    return mysql.execute("DELETE FROM sessions WHERE expires_at < %s LIMIT 5000", clock.now())


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
