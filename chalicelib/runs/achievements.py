"""Achievements, which are granted from results and from nothing else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec import Struct

from chalicelib.runs.results import Result
from chalicelib.stores import mysql


@dataclass(frozen=True)
class Achievement:
    id: str
    title: str
    about: str
    earned_by: Callable[[Result], bool]


class Earned(Struct):
    id: str
    earned_at: datetime


def grant(result: Result, achievements: Sequence[Achievement]) -> None:
    if ids := [each.id for each in achievements if each.earned_by(result)]:
        mysql.execute_many(
            "INSERT INTO achievements VALUES (%s, %s, %s, %s) ON DUPLICATE KEY UPDATE id = id",
            [(result.player_id, id, result.run_id, result.achieved_at) for id in ids],
        )


def revoke(result: Result) -> None:
    sql = "DELETE FROM achievements WHERE player_id = %s AND run_id = %s"
    mysql.execute(sql, result.player_id, result.run_id)


def earned(player_id: str, skip: int = 0) -> list[Earned]:
    sql = "SELECT id, earned_at FROM achievements WHERE player_id = %s ORDER BY earned_at, id"
    return mysql.rows(Earned, sql, player_id)[skip:]
