"""Each player's part in a round, and how it follows them. Change one with its player locked.

An entry belongs to the player and not the member, so leaving and joining again gives no new tries.
"""

import secrets
from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.holdings import Holding
from chalicelib.clubs.contests.kinds import Terms
from chalicelib.runs import contest_scores
from chalicelib.runs.contest_scores import Measure
from chalicelib.stores import mysql


class Entry(Struct, frozen=True):
    id: str
    round: int
    player_id: str | None
    tries: int
    merit: int | None
    achieved_at: datetime | None


class Try(Struct, frozen=True):
    contest_id: str
    round: int
    player_id: str | None
    merit: int | None


class _Exported(Struct):
    title: str
    terms: Terms
    round: int
    ends_at: datetime
    tries: int
    merit: int | None
    measure: Measure


def ask_standing(contest_id: str, round_number: int) -> mysql.Later[list[Entry]]:
    """Ask for the entries of those who are in the club, or were when the round ended."""
    sql = "SELECT * FROM contest_entries WHERE contest_id = %s AND round = %s AND standing"
    return mysql.ask(Entry, sql, contest_id, round_number)


def of_player(contest_id: str, round_number: int, player_id: str) -> Entry | None:
    sql = "SELECT * FROM contest_entries WHERE contest_id = %s AND round = %s AND player_id = %s"
    return mysql.row(Entry, sql, contest_id, round_number, player_id)


def add(contest_id: str, round_number: int, player_id: str, *, ends_at: datetime) -> str:
    entry_id = secrets.token_hex(8)
    sql = "INSERT INTO contest_entries (id, contest_id, round, player_id, ends_at) VALUES %s"
    mysql.defer(sql, (entry_id, contest_id, round_number, player_id, ends_at))
    return entry_id


def add_try(entry_id: str, run_id: str) -> None:
    sql = "INSERT INTO contest_tries (run_id, entry_id, started_at) VALUES %s"
    mysql.defer(sql, (run_id, entry_id, clock.now()))
    mysql.execute("UPDATE contest_entries SET tries = tries + 1 WHERE id = %s", entry_id)


def find_try(run_id: str) -> Try | None:
    sql = """SELECT contest_id, round, player_id, contest_tries.merit
             FROM contest_tries STRAIGHT_JOIN contest_entries ON id = entry_id WHERE run_id = %s"""
    return mysql.row(Try, sql, run_id)


def follow_standing(player_id: str) -> None:
    """Take the player out of open rounds, or put them back, after they join, go or are banned."""
    mysql.defer(
        """UPDATE contest_entries AS entry FORCE INDEX (by_player) SET standing = EXISTS (
               SELECT 1 FROM contests
                   STRAIGHT_JOIN club_members AS member USING (club_id)
                   STRAIGHT_JOIN players ON players.id = member.player_id
               WHERE contests.id = entry.contest_id AND member.player_id = entry.player_id
                   AND NOT banned)
           WHERE player_id = %s AND ends_at > %s""",
        *(player_id, clock.now()),
    )


def _merge(guest_id: str, player_id: str) -> None:
    """Move the guest's entries. In an ended round that both played, the guest's stays, nameless."""
    for guests, own, allowed in mysql.tuples(
        """SELECT guests.id, own.id, contests.tries FROM contest_entries AS guests
               STRAIGHT_JOIN contest_entries AS own USING (contest_id, round)
               STRAIGHT_JOIN contests ON contests.id = own.contest_id
           WHERE guests.player_id = %s AND guests.ends_at > %s AND own.player_id = %s""",
        *(guest_id, clock.now(), player_id),
    ):
        _join_entries(guests, own, allowed)
    sql = "UPDATE IGNORE contest_entries SET player_id = %s WHERE player_id = %s"
    mysql.defer(sql, player_id, guest_id)


def _join_entries(guests: str, own: str, allowed: int | None) -> None:
    """Keep only the earliest tries of the two, so that playing as a guest too gains nothing."""
    mysql.defer("UPDATE contest_tries SET entry_id = %s WHERE entry_id = %s", own, guests)
    mysql.defer("DELETE FROM contest_entries WHERE id = %s", guests)
    sql = "SELECT run_id FROM contest_tries WHERE entry_id = %s ORDER BY started_at, run_id"
    runs = mysql.column(sql, own)
    kept = runs[:allowed]
    if surplus := runs[len(kept) :]:
        mysql.defer("DELETE FROM contest_tries WHERE run_id IN %s", surplus)
    mysql.defer("UPDATE contest_entries SET tries = %s WHERE id = %s", len(kept), own)
    contest_scores.take_best(own)


def _forget(player_id: str) -> None:
    """Leave only the final places, which the foreign key then makes nobody's."""
    sql = """DELETE contest_tries FROM contest_entries STRAIGHT_JOIN contest_tries ON id = entry_id
             WHERE player_id = %s"""
    mysql.defer(sql, player_id)
    sql = """DELETE FROM contest_entries
             WHERE player_id = %s AND (ends_at > %s OR merit IS NULL OR NOT standing)"""
    mysql.defer(sql, player_id, clock.now())


def _export(player_id: str, skip: int) -> Iterator[object]:
    from chalicelib.clubs.contests.terms import shown_title

    sql = """SELECT title, terms, round, ends_at, entry.tries, merit, measure
             FROM contest_entries AS entry STRAIGHT_JOIN contests ON contests.id = contest_id
             WHERE player_id = %s ORDER BY ends_at, entry.id"""
    for row in mysql.every_row(_Exported, sql, player_id, skip=skip):
        yield {
            "contest": shown_title(row.title, row.terms),
            "round": row.round,
            "ends_at": row.ends_at,
            "tries": row.tries,
            "score": None if row.merit is None else row.measure.score_of(row.merit),
        }


HOLDING = Holding(
    "contests",
    _export,
    standing_changed=follow_standing,
    guest_logged_in=_merge,
    before_deletion=_forget,
)
