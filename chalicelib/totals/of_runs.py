"""Totals of runs: how many, how long, and where each player's latest ended."""

from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from chalicelib import logs
from chalicelib.runs.results import Result
from chalicelib.stores import mysql
from chalicelib.totals.activity import Activity, Stop
from chalicelib.totals.store import Key, Totals

ORDER_DIGITS, LONGEST_LABEL = 4, 60
LAST = 10**ORDER_DIGITS - 1
MOST_SECONDS = 2**31 - 1
UNREADABLE = Stop(LAST, "Other")


class _Due(Result, frozen=True):
    totalled_score: Decimal | None
    totalled_seconds: int


class _Latest(Struct, frozen=True):
    run_id: str
    player_id: str
    game: str
    stop: str
    at: datetime

    @property
    def key(self) -> Key:
        return Key(self.at.date(), "stopped", self.game, self.stop)


def label_of(stored_stop: str) -> str:
    return stored_stop[ORDER_DIGITS:]


def count(changes: Totals, most: int, activities: Mapping[str, Activity]) -> int:
    """Count results that are new, or whose score has grown since they were counted."""
    due = mysql.rows(
        _Due,
        """SELECT * FROM results FORCE INDEX (untotalled) WHERE totalled = FALSE
           LIMIT %s FOR UPDATE SKIP LOCKED""",
        most,
    )
    if not due:
        return 0
    ends, seconds = [], {}
    for result in due:
        stop, played_s = _read(result, activities.get(result.game, Activity()))
        seconds[result.run_id] = max(played_s, result.totalled_seconds)
        day = result.achieved_at.date()
        changes[Key(day, "runs", result.game)] += result.totalled_score is None
        changes[Key(day, "seconds", result.game)] += max(0, played_s - result.totalled_seconds)
        ends.append(_Latest(result.run_id, result.player_id, result.game, stop, result.achieved_at))
    _mark(seconds, _move_stops(changes, ends))
    return len(due)


def _read(result: Result, activity: Activity) -> tuple[str, int]:
    """Return a run's stop, in a form that sorts, and its seconds."""
    try:
        (order, label), played_s = activity.stop(result), round(activity.seconds(result))
    except Exception as error:  # one summary that its game cannot read must not hold up the rest
        logs.note(level="warning", untotalled=result.run_id, because=repr(error))
        (order, label), played_s = UNREADABLE, 0
    stored = f"{min(max(order, 0), LAST):0{ORDER_DIGITS}}{label[:LONGEST_LABEL]}"
    return stored, min(played_s, MOST_SECONDS)


def _move_stops(changes: Totals, ends: list[_Latest]) -> dict[str, _Latest]:
    """Count each player at their latest run in each game, and return those runs by id."""
    before = mysql.rows(
        _Latest,
        """SELECT run_id, player_id, game, totalled_stop AS stop, totalled_stop_at AS at
           FROM results FORCE INDEX (by_stop)
           WHERE (player_id, game) IN %s AND totalled_stop_at IS NOT NULL FOR UPDATE""",
        sorted({(end.player_id, end.game) for end in ends}),
    )
    in_order = sorted([*before, *ends], key=lambda end: (end.at, end.run_id))
    after = {end.run_id: end for end in {(e.player_id, e.game): e for e in in_order}.values()}
    changes.subtract(end.key for end in before)
    changes.update(end.key for end in after.values())
    if passed := [end.run_id for end in before if end.run_id not in after]:
        sql = "UPDATE results SET totalled_stop = NULL, totalled_stop_at = NULL WHERE run_id IN %s"
        mysql.defer(sql, passed)
    return after


def _mark(seconds: Mapping[str, int], latest: Mapping[str, _Latest]) -> None:
    rows = [
        (run_id, played_s, *((end.stop, end.at) if (end := latest.get(run_id)) else (None, None)))
        for run_id, played_s in seconds.items()
    ]
    mysql.defer(
        f"""UPDATE (VALUES {", ".join(["ROW%s"] * len(rows))}) AS marks (id, seconds, stop, at)
            STRAIGHT_JOIN results ON run_id = id COLLATE utf8mb4_0900_bin
            SET totalled_score = score, totalled_seconds = seconds, totalled_stop = stop,
                totalled_stop_at = at""",
        *rows,
    )
