"""Daily challenges: one secret for each game and UTC day, and one try for each verified account."""

import hashlib
import secrets
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts import store as accounts
from chalicelib.accounts.players import Player
from chalicelib.problems import Problem
from chalicelib.runs.results import Result
from chalicelib.stores import mysql

VARIANT = "daily"
# A run that began before midnight has this long to finish. Replays open once it has passed.
GRACE = timedelta(minutes=30)
LISTED = """FROM daily_tries JOIN players ON players.id = player_id JOIN accounts USING (player_id)
            WHERE day = %s AND game = %s AND score IS NOT NULL AND NOT banned"""


class Challenge(Struct):
    day: date
    secret: str
    content_version: str

    @property
    def seed(self) -> int:
        return int(self.secret[:8], 16)


class Try(Struct):
    day: date
    game: str
    run_id: str
    score: float | None


class DailyEntry(Struct):
    rank: int
    name: str
    house: str | None
    score: float
    run: str


def closes_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC) + GRACE


def may_try(player: Player | None) -> bool:
    account = player and accounts.find("player_id", player.id)
    return bool(account and account.email_verified)


def spend_try(
    player: Player, game: str, content_version: str, key: str | None
) -> tuple[Challenge, str]:
    """Today's challenge, and the id for the run. Only a retry with the same key gets it again."""
    if not may_try(player):
        detail = "The daily challenge is for accounts with a verified e-mail address."
        raise Problem(403, "verification_required", detail, field="daily")
    day = clock.now().date()
    run_id = hashlib.sha256(f"{player.id} {game} {day} {key or secrets.token_hex()}".encode())
    mysql.execute(
        "INSERT INTO daily_challenges VALUES (%s, %s, %s, %s) ON DUPLICATE KEY UPDATE day = day",
        *(day, game, secrets.token_hex(16), content_version),
    )
    mysql.execute(
        "INSERT INTO daily_tries VALUES (%s, %s, %s, %s, NULL) ON DUPLICATE KEY UPDATE day = day",
        *(player.id, day, game, run_id.hexdigest()[:32]),
    )
    spent = try_of(player.id, day, game)
    if spent is None or spent.run_id != run_id.hexdigest()[:32]:
        detail = "You have had today's try. The next challenge opens at 00:00 UTC."
        raise Problem(409, "daily_spent", detail, field="daily")
    sql = "SELECT * FROM daily_challenges WHERE day = %s AND game = %s"
    return mysql.rows(Challenge, sql, day, game)[0], spent.run_id


def try_of(player_id: str, day: date, game: str) -> Try | None:
    sql = "SELECT * FROM daily_tries WHERE player_id = %s AND day = %s AND game = %s"
    return mysql.row(Try, sql, player_id, day, game)


def day_of(run_id: str) -> date | None:
    return next(iter(mysql.column("SELECT day FROM daily_tries WHERE run_id = %s", run_id)), None)


def enter_score(result: Result) -> None:
    day = day_of(result.run_id)
    counts = day and result.status == "ranked" and result.achieved_at < closes_at(day)
    sql = "UPDATE daily_tries SET score = %s WHERE run_id = %s"
    mysql.execute(sql, result.score if counts else None, result.run_id)


def leaders(day: date, game: str, count: int) -> list[DailyEntry]:
    return mysql.rows(
        DailyEntry,
        f"""SELECT RANK() OVER (ORDER BY score DESC) AS `rank`, top.* FROM (
                SELECT nickname AS name, house, score, run_id AS run {LISTED}
                ORDER BY score DESC, run_id LIMIT %s
            ) AS top ORDER BY score DESC, run""",
        *(day, game, count),
    )


def rank_of(day: date, game: str, score: float) -> tuple[int, int]:
    """And the number of scores."""
    sql = f"SELECT COALESCE(SUM(score > %s), 0), COUNT(*) {LISTED}"
    ((above, total),) = mysql.tuples(sql, score, day, game)
    return int(above) + 1, total


def export(player_id: str, skip: int) -> Iterator[Try]:
    sql = "SELECT * FROM daily_tries WHERE player_id = %s ORDER BY day, game"
    return mysql.every_row(Try, sql, player_id, skip=skip)
