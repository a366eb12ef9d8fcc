"""What the routes of word lists take and give."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from chalicelib.creations.models import Creation

LONGEST_ENTRY = 60
MOST_ENTRIES = 5_000

Layout = Literal["auto", "lines", "cells", "words", "first_column"]


class ListSource(Struct, kw_only=True):
    """One of `text` and `file`, which is base64.

    `layout` overrules the loader's own reading: an entry is each whole line, each cell between
    commas, semicolons or tabs, or the first such cell of each line.
    """

    text: str | None = None
    file: str | None = None
    layout: Layout = "auto"


class NewList(ListSource):
    """A title of 1 to 40 characters, and one of `text` and `file`, which is base64."""

    title: Annotated[str, Meta(max_length=200)]


class Remark(Struct):
    """`text` is a sentence, which names the line if there is one."""

    line: int | None
    text: str


class ListPreview(Struct):
    """The sound entries. With any `mistakes`, the list cannot be saved.

    `text` is what a `file` holds, if it could be decoded, so that a page can offer it for editing.
    """

    entries: list[str]
    notes: list[Remark]
    mistakes: list[Remark]
    text: str | None


class ListQuery(Struct):
    limit: Annotated[int, Meta(ge=0, le=MOST_ENTRIES, description="Of entries.")] = MOST_ENTRIES


class WordList(Struct):
    """`boards` gives a board's id by discipline. A shipped list has no `creation`."""

    id: str
    title: str
    count: int
    entries: list[str]
    boards: dict[str, str]
    creation: Creation | None


class SavedList(WordList):
    notes: list[Remark]


class ShippedList(Struct):
    """`keys` are those that a lesson adds. `best_wpm` is the caller's best Sprint on the list."""

    id: str
    title: str
    about: str
    count: int
    keys: str
    best_wpm: float | None


class Shelf(Struct):
    course: list[ShippedList]
    others: list[ShippedList]
