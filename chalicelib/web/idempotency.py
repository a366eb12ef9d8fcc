"""Doing a write once, however often it is sent with the same `Idempotency-Key`.

The first copy claims a row of `keyed_writes`, and leaves its outcome there for the others. A row is
found by a digest of the caller, the key and the request, none of which is stored.
"""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

import msgspec
from msgspec import Struct

from chalicelib import clock, logs
from chalicelib.problems import Problem
from chalicelib.stores import backlog, mysql
from chalicelib.web.call import Call
from chalicelib.web.limits import network

KEPT = timedelta(hours=1)
# No request lives this long, so a write that is unfinished by then never will be.
ABANDONED_AFTER = timedelta(minutes=1)
WAIT_S = 4.0  # so that a copy which gives up has its 503 within five seconds
POLL_S = 0.05


class _Write(Struct):
    started_at: datetime
    finished: bool
    outcome: str | None


class _Outcome(Struct):
    reply: msgspec.Raw
    cookies_ended: list[str]


def once(
    call: Call,
    request: object,
    write: Callable[[], object],
    read_again: Callable[[], object] | None,
) -> object:
    """Return the reply to a write, which is done only if no copy of this request has done it.

    A repeat gets the reply of `read_again`, or without that the first reply, which is then stored.
    """
    digest = _digest(call, request)
    if earlier := _claim(digest, call.player_id):
        logs.note(repeat=True)
        return read_again() if read_again else _replay(call, earlier)
    try:
        reply = write()
    except Exception:
        with suppress(Problem):  # the caller needs the first failure, and not this one
            mysql.execute("DELETE FROM keyed_writes WHERE digest = %s", digest)
        raise
    outcome = _Outcome(msgspec.Raw(msgspec.json.encode(reply)), call.cookies_ended)
    try:
        mysql.execute(
            "UPDATE keyed_writes SET finished = TRUE, outcome = %s WHERE digest = %s",
            *(None if read_again else mysql.as_json(outcome), digest),
        )
    except Problem as problem:  # the write is done, so an outage is no reason to fail it
        logs.note(level="warning", unrecorded=problem.code)
    return reply


def forget_replies(player_id: str, *, naming: str) -> None:
    """Drop the player's stored replies that name something which has been deleted."""
    sql = "UPDATE keyed_writes SET outcome = NULL WHERE player_id = %s AND INSTR(outcome, %s)"
    mysql.execute(sql, player_id, naming)


def forget_expired() -> int:
    return backlog.delete("FROM keyed_writes WHERE started_at < %s", clock.now() - KEPT)


def _digest(call: Call, request: object) -> str:
    """Tell callers apart by player, or else by their address and whatever credentials they sent."""
    sent = [call.headers.get(name) for name in ("cookie", "authorization")]
    caller = call.player_id or [network(call.address), *sent]
    whole = [caller, call.idempotency_key, _without_passwords(msgspec.to_builtins(request))]
    return hashlib.sha256(ascii(whole).encode()).hexdigest()


def _without_passwords(value: object) -> object:
    """Keep only whether each was given, since a fast hash of a password can be guessed."""
    if isinstance(value, dict):
        return {
            name: bool(part) if "password" in str(name) else _without_passwords(part)
            for name, part in value.items()
        }
    return [*map(_without_passwords, value)] if isinstance(value, list | tuple) else value


def _claim(digest: str, player_id: str | None) -> _Write | None:
    """Return None if the write is this copy's to do, or else wait for the copy that is doing it."""
    give_up_at = time.monotonic() + WAIT_S
    while time.monotonic() < give_up_at:
        with suppress(mysql.Duplicate, mysql.Contended):
            sql = "INSERT INTO keyed_writes (digest, player_id, started_at) VALUES %s"
            mysql.execute(sql, (digest, player_id, clock.now()))
            return None
        earlier = mysql.row(_Write, "SELECT * FROM keyed_writes WHERE digest = %s", digest)
        if earlier and earlier.finished:
            return earlier
        if earlier and earlier.started_at < clock.now() - ABANDONED_AFTER:
            detail = "This request was cut short, and may have been done. Check, and use a new key."
            raise Problem(409, "outcome_unknown", detail)
        time.sleep(POLL_S)
    raise mysql.Contended


def _replay(call: Call, earlier: _Write) -> msgspec.Raw:
    if earlier.outcome is None:
        raise Problem(410, "outcome_deleted", "This request was done, and what it made is deleted.")
    outcome = msgspec.json.decode(earlier.outcome, type=_Outcome)
    for name in outcome.cookies_ended:
        call.set_cookie(name, "", timedelta(0))
    return outcome.reply
