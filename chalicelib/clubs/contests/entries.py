"""Each player's part in a round, and how it follows them. Change one with its player locked.

An entry belongs to the player and not the member, so leaving and joining again gives no new tries.
"""

import secrets
from collections.abc import Iterator, Sequence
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
    ends_at: datetime
    count_at: datetime | None

    @property
    def may_grow(self) -> bool:
        """Say whether it is in a chase, and has not had its last count."""
        return self.count_at is not None and self.player_id is not None

    def is_due(self, now: datetime) -> bool:
        return self.may_grow and min(self.count_at or now, self.ends_at) <= now


class Unfinished(Entry, frozen=True):
    kind: str


class Try(Struct, frozen=True):
    contest_id: str
    round: int
    player_id: str | None
    merit: int | None


class _Exported(Struct):
    title: str
    terms: Terms
    round: int
    entered_at: datetime | None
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


def add_chaser(contest_id: str, round_number: int, player_id: str, *, ends_at: datetime) -> None:
    entry_id, now = add(contest_id, round_number, player_id, ends_at=ends_at), clock.now()
    mysql.execute(
        """UPDATE contest_entries SET tries = 1, merit = 0, achieved_at = %s, entered_at = %s,
               count_at = %s, entered_by = %s WHERE id = %s""",
        *(now, now, now, contest_scores.entrant(entry_id, player_id), entry_id),
    )


@mysql.transactional
def mark_counted(entry_ids: Sequence[str], up_to: datetime, *, again_at: datetime) -> None:
    """Note that these hold all that was earned before a moment. Any that had ended are final."""
    sql = """UPDATE contest_entries SET count_at = IF(ends_at <= %s, NULL, %s)
             WHERE id IN %s AND count_at IS NOT NULL"""
    mysql.execute(sql, up_to, again_at, entry_ids)


def awaiting_last_count(kind_ids: Sequence[str], now: datetime, most: int) -> list[Unfinished]:
    """Return the entries in ended chases of these kinds that are not yet final."""
    return mysql.rows(
        Unfinished,
        """SELECT entry.*, kind FROM contest_entries AS entry FORCE INDEX (unfinished)
               STRAIGHT_JOIN contests ON contests.id = contest_id
           WHERE count_at <= %s AND ends_at <= %s AND kind IN %s LIMIT %s""",
        *(now, now, kind_ids, most),
    )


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
    for guests, own, allowed, guest_was_first in mysql.tuples(
        """SELECT guests.id, own.id, contests.tries, guests.entered_at < own.entered_at
           FROM contest_entries AS guests
               STRAIGHT_JOIN contest_entries AS own USING (contest_id, round)
               STRAIGHT_JOIN contests ON contests.id = own.contest_id
           WHERE guests.player_id = %s AND guests.ends_at > %s AND own.player_id = %s""",
        *(guest_id, clock.now(), player_id),
    ):
        if guest_was_first is None:
            _join_entries(guests, own, allowed)
        else:  # a chase, in which only the earlier entry goes on
            later = own if guest_was_first else guests
            mysql.defer("DELETE FROM contest_entries WHERE id = %s", later)
    sql = "UPDATE contest_entries SET merged_at = %s WHERE player_id = %s AND count_at IS NOT NULL"
    mysql.defer(sql, clock.now(), guest_id)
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

    sql = """SELECT title, terms, round, entered_at, ends_at, entry.tries, merit, measure
             FROM contest_entries AS entry STRAIGHT_JOIN contests ON contests.id = contest_id
             WHERE player_id = %s ORDER BY ends_at, entry.id"""
    for row in mysql.every_row(_Exported, sql, player_id, skip=skip):
        yield {
            "contest": shown_title(row.title, row.terms),
            "round": row.round,
            "ends_at": row.ends_at,
            "tries": row.tries,
            "score": None if row.merit is None else row.measure.score_of(row.merit),
        } | ({"entered_at": row.entered_at} if row.entered_at else {})


HOLDING = Holding(
    "contests",
    _export,
    standing_changed=follow_standing,
    guest_logged_in=_merge,
    before_deletion=_forget,
)
