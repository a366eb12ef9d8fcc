"""The results table: one row for every finished run of every game. Rankings derive from it."""

from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from msgspec import Struct

from chalicelib.accounts.holdings import Bookmarked
from chalicelib.runs import history, play_days
from chalicelib.stores import mysql

Status = Literal["ranked", "unranked", "held", "removed"]
MOST_COUNTED = 1000
DUEL_VARIANT = "duel:"
"""Before a duel's id, the variant of a try at it."""
CONTEST_VARIANT = "contest"
"""The variant of a try that is for its contest alone, such as one that its `secret` decided."""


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

    @property
    def duel(self) -> str | None:
        """Return the id of the duel that this is a try at, if it is one."""
        is_try = self.variant.startswith(DUEL_VARIANT)
        return self.variant.removeprefix(DUEL_VARIANT) if is_try else None

    @property
    def foreknown(self) -> bool:
        """Say whether its words, stage or rooms could be learnt by heart beforehand."""
        return self.duel is not None or self.variant == CONTEST_VARIANT


def record(result: Result) -> None:
    """Store a result, or raise `mysql.Duplicate` if its run has one already."""
    _insert(result, "")()


def record_if_higher(result: Result) -> None:
    """Store a result whose score grows.

    A repeat, a late arrival or a removed run changes nothing.
    """
    taken = [
        f"{name} = IF(new.score > results.score, new.{name}, results.{name})"
        for name in ("achieved_at", "summary", "score")  # the score last: the others test it
    ]
    counted = [
        f"""{mark} = IF(results.{mark} = CONCAT(results.status, results.score),
            CONCAT(results.status, GREATEST(new.score, results.score)), results.{mark})"""
        for mark in ("counted_as", "tallied_as")
    ]
    _insert(result, f"AS new ON DUPLICATE KEY UPDATE {', '.join(counted + taken)}")


def _insert(result: Result, if_there: str) -> mysql.Later[int]:
    play_days.note(result.player_id, result.achieved_at.date())
    return mysql.defer(
        f"""INSERT INTO results (run_id, player_id, game, variant, score, achieved_at, status,
                                 rules_version, content_version, log_digest, summary, counted_as,
                                 tallied_as)
            VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, CONCAT(status, score), counted_as)
            {if_there}""",
        *(result.run_id, result.player_id, result.game, result.variant, result.score),
        *(result.achieved_at, result.status, result.rules_version, result.content_version),
        *(result.log_digest, mysql.as_json(result.summary)),
    )


def find(run_id: str) -> Result | None:
    return ask(run_id)()


def ask(run_id: str) -> mysql.Later[Result | None]:
    return mysql.ask_row(Result, "SELECT * FROM results WHERE run_id = %s", run_id)


def find_all(run_ids: list[str]) -> list[Result]:
    return (
        mysql.rows(Result, "SELECT * FROM results WHERE run_id IN %s", run_ids) if run_ids else []
    )


def set_status(run_id: str, status: Status) -> None:
    mysql.execute("UPDATE results SET status = %s WHERE run_id = %s", status, run_id)


def latest(player_id: str, game: str, count: int) -> list[Result]:
    return mysql.rows(
        Result,
        """SELECT * FROM results FORCE INDEX (by_player) WHERE player_id = %s AND game = %s
           ORDER BY achieved_at DESC LIMIT %s""",
        *(player_id, game, count),
    )


def hand_over(guest_id: str, player_id: str) -> None:
    mysql.execute("UPDATE results SET player_id = %s WHERE player_id = %s", player_id, guest_id)


def summarise(player_id: str) -> str | None:
    sql = "SELECT COUNT(*) FROM (SELECT 1 FROM results WHERE player_id = %s LIMIT %s) AS some_of"
    (count,) = mysql.column(sql, player_id, MOST_COUNTED + 1)
    if count > MOST_COUNTED:
        return f"over {MOST_COUNTED:,} scores"
    return f"{count:,} {'score' if count == 1 else 'scores'}" if count else None


@Bookmarked
def export(player_id: str, after: str) -> Iterator[tuple[str, Result]]:
    """Yield the player's results, earliest first, each after its bookmark."""
    return history.rows_after(
        Result, player_id, after, table="results", time="achieved_at", id="run_id"
    )
