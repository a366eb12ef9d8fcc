"""The standings of each day's challenges."""

from collections.abc import Mapping
from datetime import date, datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.boards import service as boards
from chalicelib.boards.board import BEGINNING, Board, Period, daily_place
from chalicelib.boards.models import BoardPage, PageQuery, Standing
from chalicelib.dailies import allowance, tries
from chalicelib.dailies.allowance import DailyAllowance
from chalicelib.problems import Problem, invalid
from chalicelib.runs import results

LEADERS_LISTED = 10


class DailyEntry(Struct):
    rank: int
    name: str
    house: str | None
    score: float
    run: str


class DailyQuery(Struct):
    day: date | None = None


class DailyBoardQuery(PageQuery):
    day: date | None = None


class OwnTry(Struct):
    """The figures are null until the run has a score that counts.

    `seconds_gone` is the time on the clock of a real-time try that is not finished.
    """

    run: str
    finished: bool
    score: float | None = None
    rank: int | None = None
    of: int | None = None
    held: bool = False
    held_because: str | None = None
    seconds_gone: float | None = None


class DailyGame(Struct):
    """`game` is the challenge's id: the id of the game that it `belongs_to`, then any name."""

    game: str
    belongs_to: str
    entries: list[DailyEntry]
    me: OwnTry | None


class Dailies(Struct):
    day: date
    replays_open_at: datetime
    replays_open: bool
    verified: bool
    games: list[DailyGame]
    allowance: DailyAllowance


def of_day(day: date | None, player: Player | None, dailies: Mapping[str, str]) -> Dailies:
    """Return the leaders of each of these challenges on a day, and the player's own tries.

    Today's leave out a game that is off, unless the player has had their try.
    """
    day = _today_or_earlier(day)
    games = [_standing_in(id, dailies[id], day, player) for id in dailies]
    if day == clock.now().date():
        games = [each for each in games if each.me or in_force.is_on(each.belongs_to)]
    return Dailies(
        day=day,
        replays_open_at=tries.closes_at(day),
        replays_open=tries.replays_open(day),
        verified=tries.may_try(player),
        games=games,
        allowance=allowance.ALLOWANCE,
    )


def board_page(
    challenge: str, game: str, query: DailyBoardQuery, player: Player | None
) -> BoardPage:
    board, day = board_of(challenge, query.day, {challenge: game})
    _, key = daily_place(challenge, day)
    return boards.page_of(board, Period(key, BEGINNING, None), query, player)


def board_of(challenge: str, day: date | None, dailies: Mapping[str, str]) -> tuple[Board, date]:
    """Return the board of a challenge on a day, and that day, which is by default today."""
    game, day = game_of(challenge, dailies), _today_or_earlier(day)
    board_id, _ = daily_place(challenge, day)
    return Board(board_id, "Daily challenge", game, (), watchable=tries.replays_open(day)), day


def game_of(challenge: str, dailies: Mapping[str, str]) -> str:
    if challenge not in dailies:
        detail = "There is no such daily challenge. GET /api/daily lists them."
        raise Problem(404, "unknown_board", detail)
    return dailies[challenge]


def _today_or_earlier(day: date | None) -> date:
    today = clock.now().date()
    if day and day > today:
        raise invalid("day", "day must be today or earlier, in UTC.")
    return day or today


def _standing_in(challenge: str, game: str, day: date, player: Player | None) -> DailyGame:
    top = board_page(challenge, game, DailyBoardQuery(day=day, limit=LEADERS_LISTED), player)
    leaders = [
        DailyEntry(rank=row.rank, name=row.name, house=row.house, score=row.score, run=row.run)
        for row in top.entries
    ]
    spent = tries.try_of(player.id, day, challenge) if player else None
    return DailyGame(challenge, game, leaders, _own_try(spent.run_id, top.me) if spent else None)


def _own_try(run_id: str, standing: Standing | None) -> OwnTry:
    if standing is None:
        return _unranked_try(run_id)
    return OwnTry(run_id, finished=True, score=standing.score, rank=standing.rank, of=standing.of)


def _unranked_try(run_id: str) -> OwnTry:
    result = results.find(run_id)
    if result is None:
        return OwnTry(run_id, finished=False, seconds_gone=allowance.seconds_gone(run_id))
    if result.status == "held":
        return OwnTry(run_id, finished=True, held=True, held_because=allowance.held_because(run_id))
    return OwnTry(run_id, finished=True)
