"""The log of who did what. Entries are only ever added."""

from datetime import datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.models import Role
from chalicelib.stores import mysql

PAGE_LENGTH = 50
LONGEST_USER, LONGEST_TARGET, LONGEST_DETAIL = 64, 64, 500


class Actor(Struct, frozen=True):
    """Staff at the console have a `player_id`, and someone at the command line a `shell_login`."""

    role: Role = "owner"
    player_id: str | None = None
    shell_login: str | None = None


COMMAND_LINE = Actor(shell_login="")


class LogEntry(Struct):
    """An act at the console has an `actor`, unless their account has since been deleted.

    One at the command line has a `shell_login`. `player` is whom it concerned.
    """

    number: int
    done_at: datetime
    actor: str | None
    shell_login: str | None
    action: str
    player_id: str | None
    player: str | None
    target: str | None
    detail: str | None


class LogPage(Struct):
    entries: list[LogEntry]
    next: int | None


def record(
    by: Actor, action: str, *, player: str | None = None, target: str = "", detail: str = ""
) -> None:
    """Add an entry in the act's transaction. `target` and `detail` are erased with the `player`."""
    mysql.execute(
        """INSERT INTO audit_log
               (done_at, actor_id, shell_login, action, player_id, target, detail)
           VALUES (%s, %s, LEFT(%s, %s), %s, %s, %s, %s)""",
        *(clock.now(), by.player_id, by.shell_login, LONGEST_USER, action, player),
        *(target[:LONGEST_TARGET] or None, detail[:LONGEST_DETAIL] or None),
    )


def page(before: int | None) -> LogPage:
    """Return the latest entries whose number is below `before`."""
    entries = mysql.rows(
        LogEntry,
        """SELECT number, done_at, actor.nickname AS actor, shell_login, action, target, detail,
                  audit_log.player_id, player.nickname AS player
           FROM audit_log LEFT JOIN accounts AS actor ON actor.player_id = actor_id
           LEFT JOIN accounts AS player ON player.player_id = audit_log.player_id
           WHERE %s IS NULL OR number < %s ORDER BY number DESC LIMIT %s""",
        *(before, before, PAGE_LENGTH + 1),
    )
    shown = entries[:PAGE_LENGTH]
    return LogPage(shown, shown[-1].number if entries[PAGE_LENGTH:] else None)
