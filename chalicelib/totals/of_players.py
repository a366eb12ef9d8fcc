"""Totals of players: who played each day, who was new, who came back, and who signed up."""

from collections import defaultdict
from datetime import date, timedelta

from chalicelib.stores import mysql
from chalicelib.totals.store import Figure, Key, Totals

# What a day of play adds to the totals of its player's first day, by the days between the two.
COHORT: dict[int, Figure] = {0: "new_players", 1: "back_after_1", 7: "back_after_7"}
OTHER_DAY = -1

PlayDay = tuple[str, date]


def count_accounts(changes: Totals, most: int) -> int:
    due = mysql.tuples(
        """SELECT player_id, signed_up_at FROM accounts FORCE INDEX (untotalled)
           WHERE totalled = FALSE LIMIT %s FOR UPDATE SKIP LOCKED""",
        most,
    )
    if due:
        changes.update(Key(signed_up_at.date(), "new_accounts") for _, signed_up_at in due)
        sql = "UPDATE accounts SET totalled = TRUE WHERE player_id IN %s"
        mysql.defer(sql, [player_id for player_id, _ in due])
    return len(due)


def count_days(changes: Totals, most: int) -> int:
    due = mysql.tuples(
        """SELECT player_id, day FROM play_days FORCE INDEX (by_totalled)
           WHERE totalled_as IS NULL LIMIT %s FOR UPDATE SKIP LOCKED""",
        most,
    )
    if not due:
        return 0
    firsts = _first_days({player_id for player_id, _ in due})
    marked: defaultdict[int, list[PlayDay]] = defaultdict(list)
    for (player_id, day), was in (_counted_already(firsts) | dict.fromkeys(due)).items():
        since_first = (day - firsts[player_id]).days
        mark = since_first if since_first in COHORT else OTHER_DAY
        if mark != was:
            marked[mark].append((player_id, day))
            changes[Key(day, "players")] += was is None
            for days, change in ((was, -1), (mark, 1)):
                if days is not None and days in COHORT:
                    changes[Key(day - timedelta(days), COHORT[days])] += change
    for mark, rows in marked.items():
        sql = "UPDATE play_days SET totalled_as = %s WHERE (player_id, day) IN %s"
        mysql.defer(sql, mark, rows)
    return len(due)


def _first_days(player_ids: set[str]) -> dict[str, date]:
    sql = """SELECT player_id, MIN(day) FROM play_days FORCE INDEX (PRIMARY)
             WHERE player_id IN %s GROUP BY player_id"""
    return dict(mysql.tuples(sql, sorted(player_ids)))


def _counted_already(firsts: dict[str, date]) -> dict[PlayDay, int | None]:
    """Return the marks that would be wrong if a late result has given a player an earlier start."""
    columns = "SELECT player_id, day, totalled_as FROM play_days"
    had = mysql.later(
        f"""{columns} FORCE INDEX (by_totalled) WHERE totalled_as IN %s AND player_id IN %s
            FOR UPDATE""",
        *([*COHORT], [*firsts]),
    )
    deserving = mysql.later(
        f"""{columns} FORCE INDEX (PRIMARY) WHERE (player_id, day) IN %s
            AND totalled_as IS NOT NULL FOR UPDATE""",
        [(id, first + timedelta(days)) for id, first in firsts.items() for days in COHORT],
    )
    return {(id, day): mark for id, day, mark in (*had().tuples, *deserving().tuples)}
