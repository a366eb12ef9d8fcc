"""The login cookie. Only its hash is stored, so a copy of the table lets nobody in."""

import hashlib
import re
import secrets
from datetime import datetime, timedelta

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.stores import backlog, mysql
from chalicelib.web.call import Call

COOKIE = "arcade_session"
# Holds a guest whom a login did not bring along, and who is the caller again once it is over.
LEFT_BEHIND = "arcade_guest"
# The header of a page that shows an account, whose cookie the browser may since have dropped.
EXPECTS_MEMBER = "x-arcade-member"
LIFETIME = timedelta(days=90)
# Use extends a session, but writing that down once a day is enough.
RENEW_AFTER = timedelta(days=1)

# Marks the token of a cookie that ends with the browser, so that renewing it keeps it so.
UNTIL_CLOSED = "c."
TOKEN = re.compile(r"(c\.)?[\w-]{43}")


class _Holder(Player, frozen=True):
    hours_left: int = 0


def begin(
    call: Call, player_id: str, *, lasting: bool = True, proved_at: datetime | None = None
) -> None:
    """Set a new token, so that one planted or seen before signing in is worth nothing.

    `proved_at` is when the player last proved who they are, if that was not just now.
    """
    _revoke(call)
    token = ("" if lasting else UNTIL_CLOSED) + secrets.token_urlsafe(32)
    mysql.execute(
        "INSERT INTO sessions (token_hash, player_id, expires_at, logged_in_at) VALUES %s",
        (digest(token), player_id, clock.now() + LIFETIME, proved_at or clock.now()),
    )
    mysql.after_commit(lambda: _set(call, COOKIE, token))


def renew(call: Call, player_id: str) -> None:
    """Give the caller a new cookie, which outlasts the browser only if their old one did."""
    old = call.cookie(COOKIE)
    begin(call, player_id, lasting=old is not None and not old.startswith(UNTIL_CLOSED))


def holder(call: Call) -> Player | None:
    name = COOKIE if call.cookie(COOKIE) or EXPECTS_MEMBER in call.headers else LEFT_BEHIND
    if not (token := call.cookie(name)):
        return None
    now = clock.now()
    with in_force.renewed_alongside():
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
        _set(call, name, token)
    return found


def logged_in_since(call: Call, moment: datetime) -> bool:
    sql = "SELECT 1 FROM sessions WHERE token_hash = %s AND logged_in_at > %s"
    return bool(mysql.column(sql, digest(call.cookie(COOKIE) or ""), moment))


def mark_logged_in(call: Call, player_id: str) -> None:
    """Note that the holder of the cookie has just proved again that they are this player."""
    sql = "UPDATE sessions SET logged_in_at = %s WHERE token_hash = %s AND player_id = %s"
    mysql.execute(sql, clock.now(), digest(call.cookie(COOKIE) or ""), player_id)


def has_ended(call: Call) -> bool:
    """Say whether a caller whom nothing identifies had a login, or was a guest who has merged."""
    cookie = call.cookie(COOKIE) or ""
    return EXPECTS_MEMBER in call.headers or TOKEN.fullmatch(cookie) is not None


def leave_guest_behind(call: Call) -> None:
    if token := call.cookie(COOKIE):
        _set(call, LEFT_BEHIND, token)


def end(call: Call) -> None:
    _revoke(call)
    mysql.after_commit(lambda: call.set_cookie(COOKIE, "", timedelta(0)))


def end_all(player_id: str) -> None:
    mysql.execute("DELETE FROM sessions WHERE player_id = %s", player_id)


def forget_expired() -> int:
    return backlog.delete("FROM sessions WHERE expires_at < %s", clock.now())


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def key_digest(call: Call) -> str | None:
    return digest(call.idempotency_key) if call.idempotency_key else None


def _set(call: Call, name: str, token: str) -> None:
    call.set_cookie(name, token, None if token.startswith(UNTIL_CLOSED) else LIFETIME)


def _revoke(call: Call) -> None:
    if (token := call.cookie(COOKIE)) and LEFT_BEHIND not in call.new_cookies:
        mysql.execute("DELETE FROM sessions WHERE token_hash = %s", digest(token))
