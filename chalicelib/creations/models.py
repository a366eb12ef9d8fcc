"""What the creation routes and the service take and give."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Name = Annotated[str, Meta(max_length=64)]
Reason = Literal["offensive", "personal_details", "copied", "broken", "other"]


class Creation(Struct):
    """`id` is the secret of its link. `details` are its game's own facts, such as a word count.

    `hidden_because` tells its author, who alone can still see it, why an admin has hidden it.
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


class Content(Struct):
    """`item` is the hash of the content, and `document` is the content if the creation holds it."""

    item: str
    document: str | None


class CreationPage(Struct):
    """Pass `next` as `cursor` for the following page."""

    creations: list[Creation]
    next: str | None


class Paging(Struct, kw_only=True):
    cursor: Name | None = None
    limit: Annotated[int, Meta(ge=1, le=100)] = 25


class OwnCreationsQuery(Paging):
    kind: Name | None = None


class ListedCreationsQuery(Paging):
    """`author` is a nickname."""

    kind: Name
    order: Literal["newest", "most_played", "most_liked"] = "newest"
    author: Name | None = None


class CreationChange(Struct):
    listed: bool


class CreationReport(Struct):
    reason: Reason = "other"
