"""The UTC days on which a player has finished a run, from which their streak is read.

A day's row says `since` when every day has been played. A result that arrives late can fill the
gap before that, so a streak is followed back from one `since` to the next.
"""

from collections.abc import Sequence
from datetime import date, timedelta

from msgspec import Struct

from chalicelib import clock
from chalicelib.stores import mysql

DAY = timedelta(days=1)


class _Day(Struct):
    player_id: str
    day: date


def note(player_id: str, day: date) -> None:
    mysql.defer(
        """INSERT INTO play_days (player_id, day, since)
           SELECT %s, %s, COALESCE(MAX(since), %s) FROM play_days AS earlier
           WHERE player_id = %s AND day = %s ON DUPLICATE KEY UPDATE day = play_days.day""",
        *(player_id, day, day, player_id, day - DAY),
    )


def note_all(player_id: str) -> None:
    """Add any day of the player's results that is missing."""
    for day in mysql.column(
        """SELECT DATE(achieved_at) AS day FROM results WHERE player_id = %s
           EXCEPT SELECT day FROM play_days WHERE player_id = %s ORDER BY day""",
        *(player_id, player_id),
    ):
        note(player_id, day)


def streak(player_id: str) -> int:
    """Return the days in a row, up to today or yesterday, that the player has played."""
    today = clock.now().date()
    ((first, last),) = mysql.tuples(
        """WITH RECURSIVE links AS (
               SELECT day, since FROM play_days WHERE player_id = %s AND day IN %s
               UNION SELECT earlier.day, earlier.since FROM links JOIN play_days AS earlier
                   ON player_id = %s AND earlier.day = links.since - INTERVAL 1 DAY
           ) SELECT MIN(since), MAX(day) FROM links""",
        *(player_id, [today, today - DAY], player_id),
    )
    return int((last - first).days) + 1 if last else 0


def latest(player_ids: Sequence[str]) -> dict[str, date]:
    """Return the last day on which each of these players has played, if there is one."""
    sql = "SELECT player_id, day FROM play_days WHERE player_id = %s ORDER BY day DESC LIMIT 1"
    found = mysql.rows_for_each(_Day, sql, [(player_id,) for player_id in player_ids])
    return {each.player_id: each.day for each in found}


def hand_over(guest_id: str, player_id: str) -> None:
    sql = "UPDATE IGNORE play_days SET player_id = %s WHERE player_id = %s"
    mysql.defer(sql, player_id, guest_id)
