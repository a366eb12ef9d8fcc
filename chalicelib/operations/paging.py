"""The console's lists, a page at a time. A query asks for one row more than a page holds."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from chalicelib.clock import EPOCH
from chalicelib.problems import Problem, invalid
from chalicelib.runs.history import MICROSECOND

T = TypeVar("T")


def cut(found: list[T], length: int, cursor_of: Callable[[T], str]) -> tuple[list[T], str | None]:
    """Return a page, and the cursor of the next if there is one."""
    page = found[:length]
    return page, cursor_of(page[-1]) if found[length:] else None


def cursor_at(at: datetime, id: str) -> str:
    return f"{(at - EPOCH) // MICROSECOND}.{id}"


def place_of(cursor: str) -> tuple[datetime, str]:
    """Return what `cursor_at` was given."""
    if not (found := re.fullmatch(r"(\d{1,17})\.([\w-]*)", cursor, re.ASCII)):
        raise bad_cursor()
    return EPOCH + int(found[1]) * MICROSECOND, found[2]


def bad_cursor() -> Problem:
    return invalid("cursor", "cursor must be the `next` of an earlier page.")
