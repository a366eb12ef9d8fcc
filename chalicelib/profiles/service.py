"""A player's public record."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.accounts import store as accounts
from chalicelib.achievements import listing
from chalicelib.boards import bands, store
from chalicelib.boards import service as boards
from chalicelib.boards.board import daily_board_id
from chalicelib.dailies import tries
from chalicelib.problems import Problem
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import mysql

RUNS_CHARTED = 50
DAILIES_LISTED_PER_GAME = 5


class BestScore(Struct):
    board: str
    title: str
    game: str
    score: float
    rank: int
    of: int
    replay: str | None


class DailyScore(Struct):
    game: str
    day: date
    score: float
    rank: int
    of: int
    replay: str | None


class ChartPoint(Struct):
    game: str
    at: datetime
    score: float
    daily: bool


class Profile(listing.Badges):
    """`streak` counts the UTC days in a row, up to today or yesterday, with a finished run."""

    nickname: str
    house: str | None
    joined_at: datetime
    streak: int
    bests: list[BestScore]
    dailies: list[DailyScore]
    progress: list[ChartPoint]


def of(nickname: str, scorings: Mapping[str, Scoring]) -> Profile:
    account = accounts.find("nickname", nickname) if nickname.isascii() else None
    player = players.find(account.player_id) if account else None
    if not account or not player or player.banned:
        raise Problem(404, "unknown_player", "No player has that nickname.")
    return Profile(
        achievements=listing.for_player(
            player.id, {game: each.achievements for game, each in scorings.items()}
        ),
        nickname=account.nickname,
        house=player.house,
        joined_at=account.signed_up_at,
        streak=_streak(player.id),
        bests=list(_bests(player.id, scorings)),
        dailies=[score for game in scorings for score in _dailies(player.id, game)],
        progress=_progress(player.id),
    )


def _bests(player_id: str, scorings: Mapping[str, Scoring]) -> Iterator[BestScore]:
    declared = [board for scoring in scorings.values() for board in scoring.boards]
    for name, board in boards.own_boards(declared, games=scorings).items():
        if own := store.own_row((board.id, "all"), player_id):
            total, (above,) = bands.count_above((board.id, "all"), own.tenths)
            yield BestScore(
                board=name,
                title=board.title,
                game=board.game,
                score=board.score_of(own.tenths),
                rank=above + 1,
                of=total,
                replay=own.run_id if board.watchable else None,
            )


def _dailies(player_id: str, game: str) -> Iterator[DailyScore]:
    board_id = daily_board_id(game)
    for period, tenths, run in store.latest_periods(board_id, player_id, DAILIES_LISTED_PER_GAME):
        day = date.fromisoformat(period)
        total, (above,) = bands.count_above((board_id, period), tenths)
        replay = run if tries.replays_open(day) else None
        yield DailyScore(game, day, score=tenths / 10, rank=above + 1, of=total, replay=replay)


def _streak(player_id: str) -> int:
    sql = "SELECT DISTINCT DATE(achieved_at) FROM results WHERE player_id = %s"
    days, today = set(mysql.column(sql, player_id)), clock.now().date()
    last = today if today in days else today - timedelta(days=1)
    streak = 0
    while last - timedelta(days=streak) in days:
        streak += 1
    return streak


def _progress(player_id: str) -> list[ChartPoint]:
    return mysql.rows(
        ChartPoint,
        """SELECT game, achieved_at AS at, score, variant = %s AS daily FROM (
               SELECT *, ROW_NUMBER() OVER (PARTITION BY game ORDER BY achieved_at DESC) AS back
               FROM results WHERE player_id = %s AND status = 'ranked'
           ) AS recent WHERE back <= %s ORDER BY at""",
        *(tries.VARIANT, player_id, RUNS_CHARTED),
    )
