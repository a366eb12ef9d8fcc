"""The standings of each day's challenges."""

from collections.abc import Sequence
from datetime import date, datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.problems import invalid
from chalicelib.runs import daily
from chalicelib.stores import mysql

LEADERS_LISTED = 10
LISTED = """FROM daily_tries JOIN players ON players.id = player_id JOIN accounts USING (player_id)
            WHERE day = %s AND game = %s AND score IS NOT NULL AND NOT banned"""


class DailyEntry(Struct):
    rank: int
    name: str
    house: str | None
    score: float
    run: str


class DailyQuery(Struct):
    day: date | None = None


class OwnTry(Struct):
    """The figures are null until the run has a score that counts."""

    run: str
    score: float | None = None
    rank: int | None = None
    of: int | None = None


class DailyGame(Struct):
    game: str
    entries: list[DailyEntry]
    me: OwnTry | None


class Dailies(Struct):
    day: date
    replays_open_at: datetime
    replays_open: bool
    verified: bool
    games: list[DailyGame]


def standings(day: date | None, player: Player | None, game_ids: Sequence[str]) -> Dailies:
    now = clock.now()
    day = day or now.date()
    if day > now.date():
        raise invalid("day", "day must be today or earlier, in UTC.")
    games = [DailyGame(id, _leaders(day, id), _own_try(player, day, id)) for id in game_ids]
    opens_at = daily.closes_at(day)
    return Dailies(day, opens_at, now >= opens_at, daily.may_try(player), games)


def _own_try(player: Player | None, day: date, game: str) -> OwnTry | None:
    spent = daily.try_of(player.id, day, game) if player else None
    if spent is None or spent.score is None:
        return OwnTry(spent.run_id) if spent else None
    return OwnTry(spent.run_id, spent.score, *_rank_of(day, game, spent.score))


def _leaders(day: date, game: str) -> list[DailyEntry]:
    return mysql.rows(
        DailyEntry,
        f"""SELECT RANK() OVER (ORDER BY score DESC) AS `rank`, top.* FROM (
                SELECT nickname AS name, house, score, run_id AS run {LISTED}
                ORDER BY score DESC, run_id LIMIT %s
            ) AS top ORDER BY score DESC, run""",
        *(day, game, LEADERS_LISTED),
    )


def _rank_of(day: date, game: str, score: float) -> tuple[int, int]:
    """And the number of scores."""
    sql = f"SELECT COALESCE(SUM(score > %s), 0), COUNT(*) {LISTED}"
    ((above, total),) = mysql.tuples(sql, score, day, game)
    return int(above) + 1, total
