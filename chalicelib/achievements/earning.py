"""Achievements, which are granted from results and from nothing else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

import msgspec
from msgspec import Struct

from chalicelib.runs import results
from chalicelib.runs.results import Result
from chalicelib.stores import mysql

Summary = TypeVar("Summary", bound=Struct)
EARNING = ("ranked", "unranked")


@dataclass(frozen=True)
class Achievement:
    id: str
    title: str
    about: str
    earned_by: Callable[[Result], bool]


class Earned(Struct):
    id: str
    earned_at: datetime


def over(
    model: type[Summary], *listed: tuple[str, str, str, Callable[[Result, Summary], bool]]
) -> list[Achievement]:
    """From an id, a title, what it takes, and a test of a result and its summary as `model`."""

    def reading(test: Callable[[Result, Summary], bool]) -> Callable[[Result], bool]:
        return lambda result: test(result, msgspec.convert(result.summary, model))

    return [Achievement(id, title, about, reading(test)) for id, title, about, test in listed]


def grant(result: Result, achievements: Sequence[Achievement]) -> None:
    if ids := [each.id for each in achievements if each.earned_by(result)]:
        mysql.execute_many(
            "INSERT INTO achievements VALUES (%s, %s, %s, %s) ON DUPLICATE KEY UPDATE id = id",
            [(result.player_id, id, result.run_id, result.achieved_at) for id in ids],
        )


def revoke(result: Result, achievements: Sequence[Achievement]) -> None:
    """Those that another run also earned pass to the earliest such run."""
    sql = "DELETE FROM achievements WHERE player_id = %s AND run_id = %s"
    if not mysql.execute(sql, result.player_id, result.run_id):
        return
    held = {each.id for each in earned(result.player_id)}
    lost = [each for each in achievements if each.id not in held]
    for other in results.export(result.player_id, 0):
        if other.game == result.game and other.status in EARNING:
            grant(other, lost)
            lost = [each for each in lost if not each.earned_by(other)]


def hand_over(guest_id: str, player_id: str) -> None:
    """Give the guest's achievements to the account. Of one that both hold, the earlier stays."""
    mysql.execute(
        """DELETE later FROM achievements AS later JOIN achievements AS earlier USING (id)
           WHERE later.player_id IN %s AND earlier.player_id IN %s
               AND (later.earned_at, later.player_id) > (earlier.earned_at, earlier.player_id)""",
        *([guest_id, player_id], [guest_id, player_id]),
    )
    sql = "UPDATE achievements SET player_id = %s WHERE player_id = %s"
    mysql.execute(sql, player_id, guest_id)


def earned(player_id: str, skip: int = 0) -> list[Earned]:
    sql = "SELECT id, earned_at FROM achievements WHERE player_id = %s ORDER BY earned_at, id"
    return mysql.rows(Earned, sql, player_id)[skip:]
