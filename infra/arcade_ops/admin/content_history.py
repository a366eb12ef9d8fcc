"""Showing the versions that content has had, and going back to one."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from arcade_ops.failure import Failure
from chalicelib.content.history import ContentChange
from chalicelib.operations.requests import GoBack, ListContent, Request
from chalicelib.operations.seeds import ContentRecord

SOURCES = {"seed_folder": "the seed folder", "files": "named files", "went_back": "gone back to"}


def read(perform: Callable[[Request], Any]) -> list[ContentRecord]:
    return msgspec.convert(perform(ListContent()), list[ContentRecord])


def lines(records: list[ContentRecord]) -> Iterator[str]:
    for record in records:
        yield f"{record.now.kind} ({record.now.title})"
        for change in record.changes:
            mark = "*" if change == record.now.since else " "
            facts = (f"{change.loaded_at:%Y-%m-%d %H:%M} UTC", _who(change), SOURCES[change.source])
            yield f"{mark} {change.version}  {'  '.join(facts)}  {change.summary}".rstrip()


def go_back(perform: Callable[[Request], Any], kind: str, to: str | None) -> str:
    """Go back from the version that is in use now, so that a repeat of the request is harmless."""
    known = {record.now.kind: record.now for record in read(perform)}
    if not (now := known.get(kind)):
        raise Failure(f"The kinds of content that are loaded are: {', '.join(known) or 'none'}.")
    if not (to := to or (now.since.previous if now.since else None)):
        raise Failure(f"There is no earlier version of the {now.title}.")
    perform(GoBack(kind, seen=now.version, to=to))
    return f"The {now.title} are at version {to}."


def _who(change: ContentChange) -> str:
    return (change.owner or "a deleted account") if change.in_console else "command line"
