"""A ticket starts a real-time run: it fixes the seed, the versions and the start time."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import msgspec
from msgspec import Struct

from chalicelib import clock
from chalicelib.problems import Problem
from chalicelib.runs import rules_versions
from chalicelib.runs.starting import Start
from chalicelib.stores import mysql

# Long enough for a run that ended offline to be sent on a later visit.
LIFETIME = timedelta(days=7)
# An expired ticket stays a while, so that a late caller hears "expired" and not "unknown".
KEPT_AFTER_EXPIRY = timedelta(days=7)


class Ticket(Struct, frozen=True):
    id: str
    player_id: str
    game: str
    seed: int
    rules_version: int
    content_version: str
    options: dict[str, Any]
    issued_at: datetime
    expires_at: datetime
    refusals: int = 0

    @property
    def day(self) -> str | None:
        """Return the day of the daily challenge that this is a try at, if it is one."""
        return self.options.get("day")


def require_same_rules(page_version: int | None, server_version: int) -> None:
    """Refuse a page with other rules, in a game that has only one version of them."""
    if page_version is not None:
        rules_versions.newest_shared([server_version], [page_version])


def issue(player_id: str, game: str, start: Start, rules_version: int, options: Struct) -> Ticket:
    """Store and return a ticket. Issuing an id again returns its ticket as it was."""
    now = clock.now()
    ticket = Ticket(
        id=start.id,
        player_id=player_id,
        game=game,
        seed=start.seed,
        rules_version=rules_version,
        content_version=start.content_version,
        options=msgspec.to_builtins(options),
        issued_at=now,
        expires_at=now + LIFETIME,
    )
    added = mysql.execute(
        """INSERT INTO tickets (id, player_id, game, seed, rules_version, content_version, options,
                                issued_at, expires_at)
           VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s) ON DUPLICATE KEY UPDATE id = id""",
        *(ticket.id, player_id, game, ticket.seed, rules_version, ticket.content_version),
        *(mysql.as_json(options), ticket.issued_at, ticket.expires_at),
    )
    return ticket if added else find(ticket.id, game)


def find(run_id: str, game: str) -> Ticket:
    ticket = mysql.row(Ticket, "SELECT * FROM tickets WHERE id = %s AND game = %s", run_id, game)
    if ticket is None:
        raise unknown_run()
    return ticket


def unknown_run() -> Problem:
    return Problem(404, "unknown_run", "There is no such run, or it is not yours.", field="run")


def count_refusal(ticket: Ticket) -> None:
    mysql.execute("UPDATE tickets SET refusals = refusals + 1 WHERE id = %s", ticket.id)


def forget_expired() -> int:
    cutoff = clock.now() - KEPT_AFTER_EXPIRY
    return mysql.execute("DELETE FROM tickets WHERE expires_at < %s LIMIT 5000", cutoff)


def hand_over(guest_id: str, player_id: str) -> None:
    """Give the guest's tickets to the account, so that no run under way or unsent is lost."""
    mysql.execute("UPDATE tickets SET player_id = %s WHERE player_id = %s", player_id, guest_id)


def export(player_id: str, skip: int) -> Iterator[Ticket]:
    sql = "SELECT * FROM tickets WHERE player_id = %s ORDER BY issued_at, id"
    return mysql.every_row(Ticket, sql, player_id, skip=skip)
