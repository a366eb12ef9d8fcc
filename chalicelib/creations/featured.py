"""The few creations that an owner has put in the hall."""

from collections.abc import Collection
from contextlib import suppress

from chalicelib import clock
from chalicelib.arcade import in_force
from chalicelib.creations.models import Creation
from chalicelib.creations.store import AS_SEEN, VIEWER
from chalicelib.problems import Problem
from chalicelib.stores import mysql

PLACES = 4
_NEWEST_FIRST = f"""
    SELECT {AS_SEEN} FROM {VIEWER}, featured_creations
    STRAIGHT_JOIN creations ON creations.id = creation_id {{}} ORDER BY featured_at DESC, place
"""


def shown(kinds: Collection[str]) -> list[Creation]:
    """Return those of these kinds that a public listing would have, as a stranger sees them."""
    if not kinds:
        return []
    found = mysql.rows(Creation, _NEWEST_FIRST.format("WHERE listed_as IN %s"), None, list(kinds))
    return [each for each in found if each.official or in_force.settings().listing]


def chosen() -> list[Creation]:
    """Return all that hold a place, with those that cannot be shown at present."""
    return mysql.rows(Creation, _NEWEST_FIRST.format(""), None)


def add(creation_id: str) -> bool:
    """Give a locked creation a place, and return False if it had one."""
    if mysql.column("SELECT 1 FROM featured_creations WHERE creation_id = %s", creation_id):
        return False
    for place in range(PLACES):
        with suppress(mysql.Duplicate):
            sql = "INSERT INTO featured_creations (place, creation_id, featured_at) VALUES %s"
            return bool(mysql.execute(sql, (place, creation_id, clock.now())))
    detail = f"The hall has room for {PLACES}. Take one out to feature another."
    raise Problem(409, "hall_full", detail)


def remove(creation_id: str) -> bool:
    return bool(mysql.execute("DELETE FROM featured_creations WHERE creation_id = %s", creation_id))
