"""A ticket starts a real-time run: it fixes the seed, the versions and the start time."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import msgspec
from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.holdings import Bookmarked
from chalicelib.duels.terms import not_sendable
from chalicelib.problems import Problem
from chalicelib.runs import history, rules_versions
from chalicelib.runs.results import Result
from chalicelib.runs.starting import Start
from chalicelib.stores import backlog, mysql

# Long enough for a run that ended offline to be sent on a later visit.
LIFETIME = timedelta(days=7)
# An expired ticket stays a while, so that a late caller hears "expired" and not "unknown".
KEPT_AFTER_EXPIRY = timedelta(days=7)
FIRST_REPLY_WITHIN = timedelta(seconds=3)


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
    if added:
        return ticket
    # A daily's clock goes on, since a lost reply looks the same from here as one that was played.
    # Whoever reviews the run is told.
    if (ticket := find(ticket.id, game)).day and now - ticket.issued_at > FIRST_REPLY_WITHIN:
        mysql.execute("UPDATE tickets SET resent_at = %s WHERE id = %s", now, ticket.id)
    return ticket


def find(run_id: str, game: str) -> Ticket:
    ticket = mysql.row(Ticket, "SELECT * FROM tickets WHERE id = %s AND game = %s", run_id, game)
    if ticket is None:
        raise unknown_run()
    return ticket


def to_send(result: Result) -> Ticket:
    """Return the ticket of a finished run that is to become a duel."""
    if ticket := mysql.row(Ticket, "SELECT * FROM tickets WHERE id = %s", result.run_id):
        return ticket
    raise not_sendable("This run is too old to send. Play another.")


def unknown_run() -> Problem:
    return Problem(404, "unknown_run", "There is no such run, or it is not yours.", field="run")


def count_refusal(ticket: Ticket) -> None:
    mysql.execute("UPDATE tickets SET refusals = refusals + 1 WHERE id = %s", ticket.id)


def forget_expired() -> int:
    cutoff = clock.now() - KEPT_AFTER_EXPIRY
    return backlog.delete("FROM tickets WHERE expires_at < %s", cutoff)


def hand_over(guest_id: str, player_id: str) -> None:
    """Give the guest's tickets to the account, so that no run under way or unsent is lost."""
    mysql.execute("UPDATE tickets SET player_id = %s WHERE player_id = %s", player_id, guest_id)


@Bookmarked
def export(player_id: str, after: str) -> Iterator[tuple[str, Ticket]]:
    return history.rows_after(Ticket, player_id, after, table="tickets", time="issued_at", id="id")
