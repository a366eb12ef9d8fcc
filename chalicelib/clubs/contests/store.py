"""The table of contests."""

from datetime import datetime

from msgspec.structs import asdict

from chalicelib.clubs.contests.kinds import Measure, Terms
from chalicelib.clubs.contests.schedule import Schedule
from chalicelib.problems import Problem
from chalicelib.stores import mysql


class Stored(Schedule, frozen=True):
    id: str
    club_id: str
    title: str
    kind: str
    terms: Terms
    measure: Measure
    secret: str
    tries: int | None


def unknown_contest() -> Problem:
    return Problem(404, "unknown_contest", "There is no such contest. It may have been deleted.")


def add(contest: Stored) -> None:
    row = asdict(contest)
    row |= {"terms": mysql.as_json(contest.terms), "measure": mysql.as_json(contest.measure)}
    mysql.execute(f"INSERT INTO contests ({', '.join(row)}) VALUES %s", tuple(row.values()))


def find(club_id: str, contest_id: str, *, lock: str = "") -> Stored | None:
    sql = f"SELECT * FROM contests WHERE id = %s AND club_id = %s {lock}"
    return mysql.row(Stored, sql, contest_id, club_id)


def require(club_id: str, contest_id: str, *, lock: str = "") -> Stored:
    if contest := find(club_id, contest_id, lock=lock):
        return contest
    raise unknown_contest()


def latest(club_id: str, most: int, *, before: Stored | None = None) -> list[Stored]:
    """Return the club's contests, with the last to end first."""
    earlier = "AND (over_at < %s OR (over_at = %s AND id < %s))" if before else ""
    return mysql.rows(
        Stored,
        f"""SELECT * FROM contests FORCE INDEX (by_end) WHERE club_id = %s {earlier}
            ORDER BY club_id DESC, over_at DESC, id DESC LIMIT %s""",
        *(club_id, *((before.over_at, before.over_at, before.id) if before else ()), most),
    )


def count_unfinished(club_id: str, now: datetime) -> int:
    sql = "SELECT COUNT(*) FROM contests WHERE club_id = %s AND over_at > %s"
    return int(mysql.column(sql, club_id, now)[0])


def set_title(contest_id: str, title: str) -> None:
    mysql.execute("UPDATE contests SET title = %s WHERE id = %s", title, contest_id)


def stop(contest_id: str, round_number: int, over_at: datetime) -> None:
    """Let nothing go on after a moment in or after this round."""
    sql = "UPDATE contests SET over_at = LEAST(over_at, %s) WHERE id = %s"
    mysql.execute(sql, over_at, contest_id)
    sql = """UPDATE contest_entries SET ends_at = LEAST(ends_at, %s)
             WHERE contest_id = %s AND round = %s"""
    mysql.execute(sql, over_at, contest_id, round_number)


def delete(contest_id: str) -> None:
    mysql.execute("DELETE FROM contests WHERE id = %s", contest_id)
