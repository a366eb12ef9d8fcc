"""What the creation routes and the service take and give."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Name = Annotated[str, Meta(max_length=64)]
Difficulty = Literal["easy", "normal", "hard", "expert"]
Reason = Literal["offensive", "personal_details", "impersonation", "copied", "broken", "other"]


class Creation(Struct):
    """`id` is the secret of its link. `details` are its game's own facts, such as a word count.

    `hidden_because` tells its author, who alone can still see it, why an admin has hidden it.
    An `official` one came with the arcade. `difficulty` follows from `clears` and `plays`, once
    there are five plays, and means nothing for a kind that cannot be cleared.
    """

    id: str
    kind: str
    title: str
    author: str
    details: dict[str, Any]
    created_at: datetime
    listed: bool
    hidden_because: str | None
    plays: int
    clears: int
    favourites: int
    mine: bool
    favourite: bool
    official: bool
    difficulty: Difficulty | None


class Content(Struct):
    """`item` is the hash of the content, and `document` is the content if the creation holds it."""

    item: str
    document: str | None


class CreationPage(Struct):
    """Pass `next` as `cursor` for the following page."""

    creations: list[Creation]
    next: str | None


class Paging(Struct, kw_only=True):
    cursor: Annotated[str, Meta(max_length=400)] | None = None
    limit: Annotated[int, Meta(ge=1, le=100)] = 25


class OwnCreationsQuery(Paging):
    kind: Name | None = None


class ListedCreationsQuery(Paging):
    """Give at most one of `author`, `difficulty`, `title` and `official`.

    `author` is a nickname. `title` finds titles by how they go on from any of their first four
    words, and gives them in alphabetical order.
    """

    kind: Name
    order: Literal["newest", "most_played", "most_liked"] = "newest"
    author: Name | None = None
    difficulty: Difficulty | None = None
    title: Annotated[str, Meta(max_length=40)] | None = None
    official: bool = False


class CreationChange(Struct):
    listed: bool


class CreationReport(Struct):
    reason: Reason = "other"
