"""What the routes of drafts take and give."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from chalicelib.games.platformer.models import Look, Music

LONGEST_TEXT = 16_000
"""In characters. The longest stage takes about 9,500, which leaves room for comments."""
LARGEST_FILE_BYTES = 4 * LONGEST_TEXT


class Drawing(Struct, frozen=True, omit_defaults=True):
    """A stage without an id, which may break the limits of a stage."""

    title: str
    look: Look
    hint: str
    seconds: int
    rows: list[str]
    music: Music | None = None


class NewDraft(Struct):
    """A stage file, as one of `text` and `file`, which is its bytes in base64.

    It needs no `stage:` line, and one that it has is ignored.
    """

    text: Annotated[str, Meta(max_length=LONGEST_TEXT)] | None = None
    file: Annotated[bytes, Meta(max_length=LARGEST_FILE_BYTES)] | None = None


class DraftChange(Struct):
    """`revision` is the one that the new text was made from."""

    text: Annotated[str, Meta(max_length=LONGEST_TEXT)]
    revision: Annotated[int, Meta(ge=1)]


class SavedDraft(Struct):
    id: str
    revision: int


class Draft(SavedDraft):
    text: str
    drawing: Drawing
    saved_at: datetime


class DraftCard(SavedDraft):
    """`opening` is the drawing's first few screens, and `width` is the length of the whole."""

    opening: Drawing
    width: int
    saved_at: datetime


class Drafts(Struct):
    """The latest saved comes first. With `most` drafts, a player can make no more."""

    drafts: list[DraftCard]
    most: int
