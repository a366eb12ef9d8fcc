"""The login cookie. Only its hash is stored, so a copy of the table lets nobody in."""

import hashlib
import secrets
from datetime import timedelta

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.stores import mysql
from chalicelib.web.call import Call

COOKIE = "arcade_session"
LIFETIME = timedelta(days=90)
# Use extends a session, but writing that down once a day is enough.
RENEW_AFTER = timedelta(days=1)


class _Holder(Player, frozen=True):
    hours_left: int = 0


def begin(call: Call, player_id: str) -> None:
    """Always a new token, so that one planted or seen before signing in is worth nothing."""
    _revoke(call)
    token = secrets.token_urlsafe(32)
    mysql.execute(
        "INSERT INTO sessions (token_hash, player_id, expires_at) VALUES (%s, %s, %s)",
        *(digest(token), player_id, clock.now() + LIFETIME),
    )
    mysql.after_commit(lambda: call.set_cookie(COOKIE, token, LIFETIME))


def holder(call: Call) -> Player | None:
    if not (token := call.cookie(COOKIE)):
        return None
    now = clock.now()
    found = mysql.row(
        _Holder,
        f"""SELECT {players.COLUMNS}, TIMESTAMPDIFF(HOUR, %s, expires_at) AS hours_left
            FROM {players.TABLES} JOIN sessions ON sessions.player_id = players.id
            WHERE token_hash = %s AND expires_at > %s""",
        *(now, digest(token), now),
    )
    if found and timedelta(hours=found.hours_left) < LIFETIME - RENEW_AFTER:
        sql = "UPDATE sessions SET expires_at = %s WHERE token_hash = %s"
        mysql.execute(sql, now + LIFETIME, digest(token))
        players.mark_seen(found.id)
        call.set_cookie(COOKIE, token, LIFETIME)
    return found


def end(call: Call) -> None:
    _revoke(call)
    mysql.after_commit(lambda: call.set_cookie(COOKIE, "", timedelta(0)))


def end_all(player_id: str) -> None:
    mysql.execute("DELETE FROM sessions WHERE player_id = %s", player_id)


def forget_expired() -> int:
    return mysql.execute("DELETE FROM sessions WHERE expires_at < %s LIMIT 5000", clock.now())


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _revoke(call: Call) -> None:
    if token := call.cookie(COOKIE):
        mysql.execute("DELETE FROM sessions WHERE token_hash = %s", digest(token))
