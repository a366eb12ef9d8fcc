"""The results table: one row for every finished run of every game. Rankings derive from it."""

from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from msgspec import Struct

from chalicelib.stores import mysql

Status = Literal["ranked", "unranked", "held", "removed"]


class Result(Struct, frozen=True):
    run_id: str
    player_id: str
    game: str
    variant: str
    """The mode or stage that was played."""
    score: Decimal
    achieved_at: datetime
    status: Status
    rules_version: int
    content_version: str
    log_digest: str
    summary: dict[str, Any]
    """The game's own figures."""


def record(result: Result) -> None:
    """Store a result, or raise `mysql.Duplicate` if its run has one already."""
    _insert(result, "")


def record_if_higher(result: Result) -> None:
    """Store a result whose score grows.

    A repeat, a late arrival or a removed run changes nothing.
    """
    taken = [
        f"{name} = IF(new.score > results.score, new.{name}, results.{name})"
        for name in ("achieved_at", "summary", "score")  # the score last: the others test it
    ]
    _insert(result, f"AS new ON DUPLICATE KEY UPDATE {', '.join(taken)}")


def _insert(result: Result, if_there: str) -> None:
    mysql.execute(
        f"""INSERT INTO results (run_id, player_id, game, variant, score, achieved_at, status,
                                 rules_version, content_version, log_digest, summary)
            VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s) {if_there}""",
        *(result.run_id, result.player_id, result.game, result.variant, result.score),
        *(result.achieved_at, result.status, result.rules_version, result.content_version),
        *(result.log_digest, mysql.as_json(result.summary)),
    )


def find(run_id: str) -> Result | None:
    return mysql.row(Result, "SELECT * FROM results WHERE run_id = %s", run_id)


def find_all(run_ids: list[str]) -> list[Result]:
    return (
        mysql.rows(Result, "SELECT * FROM results WHERE run_id IN %s", run_ids) if run_ids else []
    )


def set_status(run_id: str, status: Status) -> None:
    mysql.execute("UPDATE results SET status = %s WHERE run_id = %s", status, run_id)


def latest(player_id: str, game: str, count: int) -> list[Result]:
    return mysql.rows(
        Result,
        """SELECT * FROM results WHERE player_id = %s AND game = %s
           ORDER BY achieved_at DESC LIMIT %s""",
        *(player_id, game, count),
    )


def hand_over(guest_id: str, player_id: str) -> None:
    mysql.execute("UPDATE results SET player_id = %s WHERE player_id = %s", player_id, guest_id)


def summarise(player_id: str) -> str | None:
    (count,) = mysql.column("SELECT COUNT(*) FROM results WHERE player_id = %s", player_id)
    return f"{count:,} {'score' if count == 1 else 'scores'}" if count else None


def export(player_id: str, skip: int) -> Iterator[Result]:
    sql = "SELECT * FROM results WHERE player_id = %s ORDER BY achieved_at, run_id"
    return mysql.every_row(Result, sql, player_id, skip=skip)
