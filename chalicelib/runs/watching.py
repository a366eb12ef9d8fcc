"""Who may watch a run."""

from datetime import datetime

from msgspec import Struct

from chalicelib.accounts import players
from chalicelib.dailies import tries
from chalicelib.problems import Problem
from chalicelib.runs import results


class Watched(Struct):
    run: str
    name: str
    house: str | None
    variant: str
    score: float
    achieved_at: datetime
    rules_version: int
    content_version: str


def no_replay() -> Problem:
    return Problem(404, "no_replay", "There is no such replay. It may have expired.")


def admit(run_id: str, game: str) -> Watched:
    result = results.find(run_id)
    player = players.find(result.player_id) if result else None
    if (
        not result
        or not player
        or player.banned
        or (result.game, result.status) != (game, "ranked")
    ):
        raise no_replay()
    refuse_open_daily(result)
    return describe(result, player)


def refuse_open_daily(result: results.Result) -> None:
    """Keep a daily's replay from everyone who might still try it, which includes the staff."""
    day = tries.day_of(result.run_id) if result.variant == tries.VARIANT else None
    if day and not tries.replays_open(day):
        detail = f"A daily run can be watched from {tries.closes_at(day):%H:%M UTC on %d %B}."
        raise Problem(403, "replay_sealed", detail)


def describe(result: results.Result, player: players.Player) -> Watched:
    return Watched(
        run=result.run_id,
        name=player.nickname or "Guest",
        house=player.house,
        variant=result.variant,
        score=float(result.score),
        achieved_at=result.achieved_at,
        rules_version=result.rules_version,
        content_version=result.content_version,
    )
