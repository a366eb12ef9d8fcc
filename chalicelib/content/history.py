"""The versions that each kind of content has had, and who chose them."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from chalicelib import clock
from chalicelib.stores import mysql

PAGE_LENGTH = 20
LONGEST_SUMMARY = 255

Source = Literal["seed_folder", "files", "went_back"]

_CHANGES = """
    SELECT number, version, previous, summary, source, in_console, nickname AS owner, loaded_at
    FROM content_history FORCE INDEX ({}) LEFT JOIN accounts ON player_id = owner_id
    WHERE kind = %s AND {} ORDER BY number DESC LIMIT %s
"""


class ContentChange(Struct):
    """Going back from `version` leads to `previous`.

    A change made `in_console` has an `owner`, unless their account has since been deleted.
    """

    number: int
    version: str
    previous: str | None
    summary: str
    source: Source
    in_console: bool
    owner: str | None
    loaded_at: datetime


class ContentHistory(Struct):
    changes: list[ContentChange]
    next: int | None


def add(
    kind: str,
    version: str,
    *,
    previous: str | None,
    summary: str,
    source: Source,
    owner_id: str | None,
) -> None:
    mysql.execute(
        """INSERT INTO content_history
               (kind, version, previous, summary, source, in_console, owner_id, loaded_at)
           VALUES %s""",
        (
            *(kind, version, previous, summary[:LONGEST_SUMMARY], source),
            *(owner_id is not None, owner_id, clock.now()),
        ),
    )


def fill_in_summary(kind: str, version: str, summary: str) -> None:
    """Describe a version that was loaded before there was a history."""
    sql = """UPDATE content_history SET summary = %s
             WHERE kind = %s AND version = %s AND summary = ''"""
    mysql.defer(sql, summary[:LONGEST_SUMMARY], kind, version)


def latest(kind: str, version: str) -> ContentChange | None:
    """Return the last change that put this version in use."""
    return mysql.row(ContentChange, _CHANGES.format("by_version", "version = %s"), kind, version, 1)


def page(kind: str, before: int | None = None) -> ContentHistory:
    """Return the latest changes whose number is below `before`."""
    sql = _CHANGES.format("by_kind", "(%s IS NULL OR number < %s)")
    changes = mysql.rows(ContentChange, sql, kind, before, before, PAGE_LENGTH + 1)
    shown = changes[:PAGE_LENGTH]
    return ContentHistory(shown, shown[-1].number if changes[PAGE_LENGTH:] else None)
