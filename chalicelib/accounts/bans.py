"""A ban's reason and end. `players.banned` is what rankings and listings go by."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import TypeAlias

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.accounts.models import Ban
from chalicelib.problems import Problem
from chalicelib.stores import backlog, mysql

FollowBan: TypeAlias = Callable[[str], None]
"""Takes a player's places and creations away, or gives them back, in the ban's transaction."""


def of(player_id: str) -> Ban | None:
    sql = "SELECT ban_reason AS reason, banned_until AS until FROM players WHERE id = %s AND banned"
    return mysql.row(Ban, sql, player_id)


def put(player_id: str, ban: Ban | None, follow: FollowBan) -> None:
    """Ban the player, or with None lift their ban. Call it with the player locked."""
    terms = (ban.reason, ban.until, clock.now()) if ban else (None, None, None)
    mysql.execute(
        """UPDATE players SET banned = %s, ban_reason = %s, banned_until = %s, banned_at = %s
           WHERE id = %s""",
        *(ban is not None, *terms, player_id),
    )
    follow(player_id)


def in_force(player_id: str, follow: FollowBan) -> Ban | None:
    """Return the player's ban, unless its time is up. Then it is lifted."""
    ban = of(player_id)
    return _lift_if_over(player_id, follow) if ban and _is_over(ban.until) else ban


def lift_those_over(follow: FollowBan) -> int:
    def lift(player_id: str) -> None:
        _lift_if_over(player_id, follow)

    sql = "SELECT id FROM players WHERE banned_until <= %s LIMIT %s"
    return backlog.work_off(partial(mysql.column, sql, clock.now()), lift, size=20)


def refusal(ban: Ban) -> Problem:
    until = f" until {in_words(ban.until)}" if ban.until else ""
    reason = f" The reason: {ban.reason}" if ban.reason else ""
    return Problem(403, "banned", f"The arcade's operator has banned this player{until}.{reason}")


def in_words(moment: datetime) -> str:
    return f"{moment:%H:%M} UTC on {moment.day} {moment:%B %Y}"


@mysql.transactional
def _lift_if_over(player_id: str, follow: FollowBan) -> Ban | None:
    players.lock(player_id)
    if (ban := of(player_id)) and not _is_over(ban.until):  # it has just been made longer
        return ban
    put(player_id, None, follow)
    return None


def _is_over(until: datetime | None) -> bool:
    return until is not None and until <= clock.now()
