"""A player's public record."""

from collections.abc import Mapping
from datetime import date, datetime

from msgspec import Struct

from chalicelib.accounts import former_names, players
from chalicelib.achievements import listing
from chalicelib.boards import bands, store
from chalicelib.boards import service as boards
from chalicelib.boards.board import CREATION_MARK, daily_board_id
from chalicelib.dailies import tries
from chalicelib.problems import Problem
from chalicelib.runs import play_days
from chalicelib.runs.results import CONTEST_VARIANT
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import mysql

RUNS_CHARTED = 50
DAYS_LISTED_PER_CHALLENGE = 5


class BestScore(Struct):
    board: str
    title: str
    game: str
    score: float
    rank: int
    of: int
    replay: str | None
    unit: str | None


class DailyScore(Struct):
    game: str
    challenge: str
    day: date
    score: float
    rank: int
    of: int
    replay: str | None


class ChartPoint(Struct):
    """`unit` is null for points. Scores in different units do not belong on one chart."""

    game: str
    at: datetime
    score: float
    daily: bool
    unit: str | None


class _Charted(Struct):
    game: str
    variant: str
    score: float
    achieved_at: datetime


class Profile(listing.Badges):
    """`streak` counts the UTC days in a row, up to today or yesterday, with a finished run."""

    nickname: str
    house: str | None
    joined_at: datetime
    streak: int
    bests: list[BestScore]
    dailies: list[DailyScore]
    progress: list[ChartPoint]


def of(nickname: str, scorings: Mapping[str, Scoring], dailies: Mapping[str, str]) -> Profile:
    account = former_names.account_known_as(nickname)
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
        streak=play_days.streak(player.id),
        bests=_bests(player.id, scorings),
        dailies=_dailies(player.id, dailies),
        progress=_progress(player.id, scorings),
    )


def _bests(player_id: str, scorings: Mapping[str, Scoring]) -> list[BestScore]:
    declared = [board for scoring in scorings.values() for board in scoring.boards]
    listed = boards.own_boards(declared, games=scorings)
    ranked = _with_ranks(store.all_time(player_id, [board.id for board in listed.values()]))
    return [
        BestScore(
            board=name,
            title=board.title,
            game=board.game,
            score=board.score_of(own.tenths),
            rank=rank,
            of=total,
            replay=own.run_id if board.watchable else None,
            unit=board.scores_in,
        )
        for name, board in listed.items()
        for own, rank, total in ranked
        if own.board == board.id
    ]


def _dailies(player_id: str, dailies: Mapping[str, str]) -> list[DailyScore]:
    ids = {daily_board_id(challenge): challenge for challenge in dailies}
    with mysql.together():
        asked = [store.ask_latest_days(player_id, id, DAYS_LISTED_PER_CHALLENGE) for id in ids]
    return [
        DailyScore(
            game=dailies[ids[own.board]],
            challenge=ids[own.board],
            day=date.fromisoformat(own.period),
            score=own.tenths / 10,
            rank=rank,
            of=total,
            replay=own.run_id if tries.replays_open(date.fromisoformat(own.period)) else None,
        )
        for own, rank, total in _with_ranks([own for held in asked for own in held()])
    ]


def _with_ranks(held: list[store.Own]) -> list[tuple[store.Own, int, int]]:
    """Return each entry with its rank and the size of its board."""
    with mysql.together():
        asked = [bands.ask_above((own.board, own.period), own.tenths) for own in held]
    counts = (counted() for counted in asked)
    return [(own, above + 1, total) for own, (total, (above,)) in zip(held, counts, strict=True)]


def _progress(player_id: str, scorings: Mapping[str, Scoring]) -> list[ChartPoint]:
    """Return those of each game's latest ranked runs that were on the arcade's own content."""
    sql = """SELECT game, variant, score, achieved_at FROM results FORCE INDEX (by_standing)
             WHERE player_id = %s AND game = %s AND status = 'ranked'
             ORDER BY achieved_at DESC LIMIT %s"""
    with mysql.together():
        asked = [mysql.ask(_Charted, sql, player_id, game, RUNS_CHARTED) for game in scorings]
    declared = [board for scoring in scorings.values() for board in scoring.boards]
    units = {(b.game, variant): b.unit for b in declared if b.unit for variant in b.variants}
    points = [
        ChartPoint(
            game=run.game,
            at=run.achieved_at,
            score=run.score,
            daily=run.variant == tries.VARIANT,
            unit=units.get((run.game, run.variant)),
        )
        for found in asked
        for run in found()
        if CREATION_MARK not in run.variant and run.variant != CONTEST_VARIANT
    ]
    return sorted(points, key=lambda point: (point.at, point.game))
