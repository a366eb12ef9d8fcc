"""Sums of each player's runs, by UTC day and in all, kept so that no read adds them up."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from chalicelib.games.cybertyper.models import GAME, Mode
from chalicelib.runs.finishing import TICKS_PER_SECOND
from chalicelib.runs.results import Result
from chalicelib.stores import mysql

ALL = "all"
"""The period of a player's totals. It sorts after every date."""
SLOW_STATEMENT_S = 600
FEWEST_WORDS_TIMED = 3

SUMS = ("runs", "ticks", "letters", "slips", "timed_runs", "wpm_sum")
# A run says nothing of speed if it is too short, a Sprint that was cut off, or not a person's.
WPM = f"""IF(
    JSON_VALUE(summary, '$.words') >= {FEWEST_WORDS_TIMED}
        AND JSON_VALUE(summary, '$.ticks')
            >= {TICKS_PER_SECOND} * COALESCE(JSON_VALUE(summary, '$.seconds'), 0)
        AND JSON_VALUE(summary, '$.suspicion') IS NULL,
    JSON_VALUE(summary, '$.standard_wpm' RETURNING DECIMAL(6, 1)), NULL)"""
# A Sprint or a Siege counts its own keys. In other runs they are the sums of the counts by letter.
KEYS = """COALESCE(
    JSON_VALUE(summary, '$.{total}' RETURNING SIGNED),
    (SELECT CAST(SUM(times) AS SIGNED)
     FROM JSON_TABLE(summary, '$.{by_letter}.*' COLUMNS (times INT PATH '$')) AS counts),
    0)"""
RIGHT_KEYS = KEYS.format(total="right_keys", by_letter="letters")
WRONG_KEYS = KEYS.format(total="wrong_keys", by_letter="slips")
COUNTED = "status IN ('ranked', 'unranked')"


class Tally(Struct):
    period: str
    runs: int = 0
    ticks: int = 0
    letters: int = 0
    slips: int = 0
    timed_runs: int = 0
    wpm_sum: Decimal = Decimal(0)


class _Summed(Tally):
    player_id: str = ""


class Typed(Struct):
    achieved_at: datetime
    counted: int
    mode: Mode | None
    wpm: Decimal | None
    letters: dict[str, int] | None
    slips: dict[str, int] | None
    right_keys: int
    wrong_keys: int


class Best(Struct):
    variant: str
    measure: str
    tenths: int
    achieved_at: datetime
    run_id: str


def add(result: Result) -> None:
    """Count a result, in the transaction that stores it."""
    _add_results("run_id = %s", result.run_id)


def recount(player_id: str) -> None:
    mysql.defer("DELETE FROM cybertyper_tallies WHERE player_id = %s", player_id)
    _add_results("player_id = %s", player_id)


def recount_everyone() -> None:
    with mysql.transaction(SLOW_STATEMENT_S):
        mysql.defer("DELETE FROM cybertyper_tallies")
        _add_results("TRUE")


def hand_over(guest_id: str, player_id: str) -> None:
    sql = f"SELECT %s AS player_id, period, {', '.join(SUMS)} FROM cybertyper_tallies"
    _add_rows(f"{sql} WHERE player_id = %s", player_id, guest_id)


def export(player_id: str, skip: int) -> Iterator[Tally]:
    sql = "SELECT * FROM cybertyper_tallies WHERE player_id = %s ORDER BY period"
    return mysql.every_row(Tally, sql, player_id, skip=skip)


def ask_tallies(player_id: str, days: int) -> mysql.Later[list[Tally]]:
    """Ask for the player's totals, and then their latest days, newest first."""
    sql = "SELECT * FROM cybertyper_tallies WHERE player_id = %s ORDER BY period DESC LIMIT %s"
    return mysql.ask(Tally, sql, player_id, days + 1)


def sums(player_ids: Sequence[str], periods: Sequence[str]) -> dict[str, Tally]:
    """Return each player's tallies in these periods, added up, if they have any."""
    counts = [f"CAST(SUM({name}) AS SIGNED) AS {name}" for name in SUMS if name != "wpm_sum"]
    found = mysql.rows(
        _Summed,
        f"""SELECT player_id, MAX(period) AS period, SUM(wpm_sum) AS wpm_sum, {", ".join(counts)}
            FROM cybertyper_tallies FORCE INDEX (PRIMARY)
            WHERE player_id IN %s AND period IN %s GROUP BY player_id""",
        *(player_ids, periods),
    )
    return {tally.player_id: tally for tally in found}


def ask_latest(player_id: str, count: int) -> mysql.Later[list[Typed]]:
    """Ask for the player's latest runs, newest first."""
    return mysql.ask(
        Typed,
        f"""SELECT achieved_at, {COUNTED} AS counted, JSON_VALUE(summary, '$.mode') AS mode,
                   {WPM} AS wpm, summary -> '$.letters' AS letters, summary -> '$.slips' AS slips,
                   {RIGHT_KEYS} AS right_keys, {WRONG_KEYS} AS wrong_keys
            FROM results FORCE INDEX (by_player) WHERE player_id = %s AND game = %s
            ORDER BY achieved_at DESC LIMIT %s""",
        *(player_id, GAME, count),
    )


def ask_bests(player_id: str, variants: Sequence[str]) -> mysql.Later[list[Best]]:
    sql = """SELECT * FROM bests
             WHERE player_id = %s AND game = %s AND variant IN %s AND period = 'all'"""
    return mysql.ask(Best, sql, player_id, GAME, variants)


def _add_results(which: str, *values: object) -> None:
    """Add these results to their days and totals. One in which nothing was typed adds nothing."""
    _add_rows(
        f"""SELECT player_id, IF(in_all, '{ALL}', day) AS period, COUNT(*) AS runs,
                   SUM(ticks) AS ticks, SUM(letters) AS letters, SUM(slips) AS slips,
                   COUNT(wpm) AS timed_runs, COALESCE(SUM(wpm), 0) AS wpm_sum
            FROM (
                SELECT player_id, CAST(DATE(achieved_at) AS CHAR) AS day, {WPM} AS wpm,
                       JSON_VALUE(summary, '$.ticks' RETURNING SIGNED) AS ticks,
                       {RIGHT_KEYS} AS letters, {WRONG_KEYS} AS slips
                FROM results WHERE {which} AND game = %s AND {COUNTED} HAVING letters + slips > 0
            ) AS typed, (SELECT TRUE AS in_all UNION SELECT FALSE) AS twice
            GROUP BY player_id, period""",
        *(*values, GAME),
    )


def _add_rows(select: str, *values: object) -> None:
    sums = ", ".join(f"{name} = cybertyper_tallies.{name} + more.{name}" for name in SUMS)
    mysql.defer(
        f"""INSERT INTO cybertyper_tallies (player_id, period, {", ".join(SUMS)})
            SELECT * FROM ({select}) AS more ON DUPLICATE KEY UPDATE {sums}""",
        *values,
    )
