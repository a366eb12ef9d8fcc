"""Bringing the daily totals up to date with the record.

Each row of `results`, `play_days` and `accounts` notes what it has added to the totals, in the
commit that adds it. So counting can stop anywhere, be repeated, and meet rows in any order.
"""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from chalicelib import clock
from chalicelib.stores import backlog, mysql, sizes
from chalicelib.totals import of_players, of_runs, store
from chalicelib.totals.activity import Activity
from chalicelib.totals.store import Key, Totals

ROWS_PER_STEP = 500


def catch_up(activities: Mapping[str, Activity]) -> int:
    return backlog.repeat(partial(step, activities), ROWS_PER_STEP)


@mysql.transactional
def step(activities: Mapping[str, Activity], most: int) -> int:
    """Count up to so many rows of each table, and return the most that any had."""
    store.take_turn()
    changes: Totals = Counter()
    counted = max(
        of_runs.count(changes, most, activities),
        of_players.count_days(changes, most),
        of_players.count_accounts(changes, most),
    )
    store.add(changes)
    store.note_progress(behind=counted == most)
    return counted


def measure_storage() -> int:
    today = clock.now().date()
    readings = {
        Key(today, "mysql_bytes"): sizes.of_mysql(),
        Key(today, "mongodb_bytes"): sizes.of_mongodb(),
    }
    store.put(Counter(readings))
    return len(readings)
