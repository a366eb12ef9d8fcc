"""What has been reported, or hidden: creations and names in one list, a page at a time."""

import re
from collections import Counter
from datetime import datetime
from typing import Literal

from msgspec import Struct

from chalicelib import catalog
from chalicelib.accounts.models import Role
from chalicelib.creations import service as creations
from chalicelib.creations.models import Creation
from chalicelib.creations.store import AS_SEEN, OFFICIAL_AUTHOR, VIEWER
from chalicelib.operations import reported_names
from chalicelib.problems import invalid
from chalicelib.reports import store as names
from chalicelib.stores import mysql

Shelf = Literal["open", "hidden"]
PAGE_LENGTH, COMMAND_LINE_LENGTH = 10, 200
REASONS_READ = 100
"""The reasons of so many of a thing's latest reports are counted."""
RANKED_BY = {"open": ("open_reports", "by_reports"), "hidden": ("hidden_at_ms", "by_hiding")}
TABLES = ("creations", "reported_names")


class Answerable(Struct):
    """Whoever made the thing, has the name, or has led the club longest."""

    player_id: str
    nickname: str | None
    banned: bool
    role: Role | None


class ReportedThing(Struct, kw_only=True):
    """`kind` is that of its `creation`, or else nickname, club, member or typed_name.

    `name` is its name or title now. `reported_as` is what it was at the latest report, if that
    differs, and `hidden_name` is what an undo would give back. `place` is the name of a member's
    club, or the id of a typed name's game. `reasons` counts those of the latest 100 reports.
    """

    id: str
    kind: str
    name: str
    reports: int = 0
    reasons: dict[str, int] = {}
    last_reported_at: datetime | None = None
    author: Answerable | None
    hidden_because: str | None
    creation: Creation | None = None
    reported_as: str | None = None
    hidden_name: str | None = None
    place: str | None = None
    members: int | None = None


class ReportPage(Struct):
    """Pass `next` as `cursor` for the following page."""

    things: list[ReportedThing]
    next: str | None


class Line(Struct):
    """A thing as the command lists it. `author` is a nickname or a guest's id, for `ban`."""

    id: str
    kind: str
    title: str
    author: str
    reports: int
    reasons: dict[str, int]


class _Place(Struct):
    id: str
    source: int
    standing: int
    turn: int
    open_reports: int


class _Report(Struct):
    reason: str
    reported_at: datetime
    name: str | None = None


def page(shelf: Shelf, cursor: str | None = None, length: int = PAGE_LENGTH) -> ReportPage:
    """Return the most reported first, or the latest hidden."""
    places = _places(shelf, cursor, length + 1)
    shown = places[:length]
    things = [thing for place in shown if (thing := _describe(place))]
    more = f"{shown[-1].standing}.{shown[-1].turn}" if places[length:] else None
    return ReportPage(things, more)


def lines(shelf: Shelf = "open") -> list[Line]:
    return [
        Line(
            id=thing.id,
            kind=thing.kind,
            title=thing.hidden_name or thing.name,
            author=(who.nickname or who.player_id) if (who := thing.author) else OFFICIAL_AUTHOR,
            reports=thing.reports,
            reasons=thing.reasons,
        )
        for thing in page(shelf, length=COMMAND_LINE_LENGTH).things
    ]


def document_of(creation_id: str) -> str | None:
    """Return what a creation holds, for its game to show, even if it is hidden."""
    content = creations.content_of(creation_id)
    for kind in mysql.column("SELECT kind FROM creations WHERE id = %s", creation_id):
        if kind in catalog.CREATION_KINDS:
            return catalog.CREATION_KINDS[kind].document_for_staff(content)
    return None


def _places(shelf: Shelf, cursor: str | None, most: int) -> list[_Place]:
    """Merge a stretch of each table's index. A `turn` orders equals, and is unique across both."""
    if not (after := re.fullmatch(r"([0-9]{1,18})\.([0-9]{1,18})", cursor or f"{2**59}.0")):
        raise invalid("cursor", "cursor must be the `next` of a page of the same list.")
    standing, turn = map(int, after.groups())
    column, index = RANKED_BY[shelf]
    stretches = " UNION ALL ".join(
        f"""(SELECT id, {source} AS source, {column} AS standing, 2 * number + {source} AS turn,
                    open_reports
             FROM {table} FORCE INDEX ({index})
             WHERE {column} > 0 AND ({column} < %s OR {column} = %s AND number > %s)
             ORDER BY {column} DESC, number LIMIT %s)"""
        for source, table in enumerate(TABLES)
    )
    return mysql.rows(
        _Place,
        f"{stretches} ORDER BY standing DESC, turn LIMIT %s",
        *(value for source in (0, 1) for value in (standing, standing, (turn - source) // 2, most)),
        most,
    )


def _describe(place: _Place) -> ReportedThing | None:
    """Return None for one that has gone since it was listed."""
    is_name = TABLES[place.source] == "reported_names"
    if (thing := _of_name(place.id) if is_name else _of_creation(place.id)) is None:
        return None
    table, key = ("name_reports", "reported_id") if is_name else ("creation_reports", "creation_id")
    latest = mysql.rows(
        _Report,
        f"""SELECT * FROM {table} FORCE INDEX (still_open) WHERE {key} = %s AND settled = FALSE
            ORDER BY reported_at DESC LIMIT %s""",
        *(place.id, REASONS_READ),
    )
    thing.reports = place.open_reports
    thing.reasons = dict(Counter(report.reason for report in latest).most_common())
    if latest:
        thing.last_reported_at = latest[0].reported_at
        thing.reported_as = latest[0].name if latest[0].name != thing.name else None
    return thing


def _of_creation(creation_id: str) -> ReportedThing | None:
    with mysql.together():
        sql = f"SELECT {AS_SEEN} FROM {VIEWER}, creations WHERE creations.id = %s"
        found = mysql.ask_row(Creation, sql, None, creation_id)
        author = _ask_player("(SELECT author_id FROM creations WHERE id = %s)", creation_id)
    if (creation := found()) is None:
        return None
    return ReportedThing(
        id=creation.id,
        kind=creation.kind,
        name=creation.title,
        author=author(),
        hidden_because=creation.hidden_because,
        creation=creation,
    )


def _of_name(reported_id: str) -> ReportedThing | None:
    reported = names.find(reported_id)
    if reported is None or (bearer := reported_names.bearer_of(reported)) is None:
        return None
    still_hidden = bearer.name == reported.stand_in
    return ReportedThing(
        id=reported.id,
        kind=reported.kind,
        name=bearer.name,
        author=_ask_player("%s", bearer.answerable[0])() if bearer.answerable else None,
        hidden_because=reported.hidden_because,
        hidden_name=reported.hidden_name if still_hidden else None,
        place=bearer.place,
        members=bearer.members,
    )


def _ask_player(id_sql: str, value: str) -> mysql.Later[Answerable | None]:
    sql = f"""SELECT players.id AS player_id, nickname, banned, role
              FROM players LEFT JOIN accounts ON player_id = players.id
              WHERE players.id = {id_sql}"""
    return mysql.ask_row(Answerable, sql, value)
