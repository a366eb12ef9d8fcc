"""The achievements table. A row's id is "<game>:<id>", or in older rows the id alone."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

from chalicelib.runs.results import Result
from chalicelib.stores import mysql


class Earned(Struct):
    id: str
    earned_at: datetime
    game: str


def add(result: Result, ids: Sequence[str]) -> None:
    """Note that the result earned these. Any that the player holds stay as they were."""
    rows = [
        (result.player_id, f"{result.game}:{id}", result.run_id, result.achieved_at) for id in ids
    ]
    mysql.defer(
        f"""INSERT INTO achievements (player_id, id, run_id, earned_at) VALUES {mysql.slots(rows)}
            ON DUPLICATE KEY UPDATE id = id""",
        *rows,
    )


def remove(result: Result) -> int:
    """Remove what the result earned, and return how many there were."""
    sql = "DELETE FROM achievements WHERE player_id = %s AND run_id = %s"
    return mysql.execute(sql, result.player_id, result.run_id)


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


def earning_runs(player_id: str, game: str, ids: Sequence[str]) -> dict[str, str]:
    """Return the run that earned each of these of a game's achievements, if the player has it."""
    names = {name: id for id in ids for name in (f"{game}:{id}", id)}
    sql = """SELECT id, run_id FROM achievements AS own STRAIGHT_JOIN results USING (run_id)
             WHERE own.player_id = %s AND id IN %s AND game = %s ORDER BY earned_at DESC"""
    # Of an older row and a newer one for the same achievement, the earlier comes last and stays.
    return {names[name]: run for name, run in mysql.tuples(sql, player_id, list(names), game)}


def earned(player_id: str, skip: int = 0) -> list[Earned]:
    """Return the player's achievements, earliest first."""
    sql = """SELECT id, MIN(earned_at) AS earned_at, game FROM (
                 SELECT TRIM(LEADING CONCAT(game, ':') FROM id) AS id, earned_at, game
                 FROM achievements AS own STRAIGHT_JOIN results USING (run_id)
                 WHERE own.player_id = %s
             ) AS held GROUP BY game, id ORDER BY earned_at, id"""
    return mysql.rows(Earned, sql, player_id)[skip:]
