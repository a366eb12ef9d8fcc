"""Daily challenges: one secret for each and each UTC day, and one try for each verified account.

A challenge's id is kept in the column `game`, since a game's first challenge has the game's own id.
"""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, time, timedelta

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts import store as accounts
from chalicelib.accounts.players import Player
from chalicelib.boards import entries
from chalicelib.problems import Problem
from chalicelib.runs.results import Result
from chalicelib.stores import mysql

VARIANT = "daily"
# A run that began before midnight has this long to finish. Replays open once it has passed.
GRACE = timedelta(minutes=30)


class Challenge(Struct):
    day: date
    secret: str
    content_version: str


class Try(Struct):
    day: date
    game: str
    run_id: str
    score: float | None


def challenge_id(game: str, name: str | None) -> str:
    """Return the id of one of a game's `more_dailies`, or of its first if there is no name."""
    return f"{game}-{name}" if name else game


def closes_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC) + GRACE


def replays_open(day: date) -> bool:
    return clock.now() >= closes_at(day)


def may_try(player: Player | None) -> bool:
    account = player and accounts.find("player_id", player.id)
    return bool(account and account.email_verified)


def todays_for(
    player: Player, challenge: str, content_version: str | Callable[[str], str]
) -> Challenge:
    """Return today's challenge. The first player to ask fixes its secret and its content."""
    if not may_try(player):
        detail = "The daily challenge is for accounts with a verified e-mail address."
        raise Problem(403, "verification_required", detail, field="daily")
    day = clock.now().date()
    sql = "SELECT * FROM daily_challenges WHERE day = %s AND game = %s"
    if fixed := mysql.row(Challenge, sql, day, challenge):
        return fixed
    secret = secrets.token_hex(16)
    version = content_version(secret) if callable(content_version) else content_version
    mysql.execute(
        """INSERT INTO daily_challenges (day, game, secret, content_version)
           VALUES (%s, %s, %s, %s) ON DUPLICATE KEY UPDATE day = day""",
        *(day, challenge, secret, version),
    )
    return mysql.rows(Challenge, sql, day, challenge)[0]


def spend_try(player: Player, challenge: str, day: date, key: str | None) -> str:
    """Spend the day's try and return its run's id. Only a retry with its key gets that again."""
    identity = f"{player.id} {challenge} {day} {key or secrets.token_hex()}"
    run_id = hashlib.sha256(identity.encode()).hexdigest()[:32]
    mysql.execute(
        """INSERT INTO daily_tries (player_id, day, game, run_id) VALUES (%s, %s, %s, %s)
           ON DUPLICATE KEY UPDATE day = day""",
        *(player.id, day, challenge, run_id),
    )
    spent = try_of(player.id, day, challenge)
    if spent is None or spent.run_id != run_id:
        detail = "You have had today's try. The next challenge opens at 00:00 UTC."
        raise Problem(409, "daily_spent", detail, field="daily")
    return run_id


def try_of(player_id: str, day: date, challenge: str) -> Try | None:
    sql = "SELECT * FROM daily_tries WHERE player_id = %s AND day = %s AND game = %s"
    return mysql.row(Try, sql, player_id, day, challenge)


def day_of(run_id: str) -> date | None:
    spent = ask_try(run_id)()
    return spent.day if spent else None


def ask_try(run_id: str) -> mysql.Later[Try | None]:
    return mysql.ask_row(Try, "SELECT * FROM daily_tries WHERE run_id = %s", run_id)


def enter_score(result: Result, spent: Try, ranked: bool) -> None:
    """Note the try's score if it counts, and bring the day's board up to date."""
    counts = result.status == "ranked" and result.achieved_at < closes_at(spent.day)
    sql = "UPDATE daily_tries SET score = %s WHERE run_id = %s"
    mysql.defer(sql, result.score if counts else None, result.run_id)
    entries.enter_daily(result.player_id, spent.game, spent.day, ranked)


def export(player_id: str, skip: int) -> Iterator[Try]:
    sql = "SELECT * FROM daily_tries WHERE player_id = %s ORDER BY day, game"
    return mysql.every_row(Try, sql, player_id, skip=skip)
