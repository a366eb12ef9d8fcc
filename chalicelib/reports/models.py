"""What the report route takes."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from chalicelib.creations.models import Reason


class NewReport(Struct):
    """`target` is a nickname, a club's id or code, a member's id, or the id of a ranked run."""

    about: Literal["nickname", "club", "club_code", "member", "typed_name"]
    target: Annotated[str, Meta(max_length=64)]
    reason: Reason = "other"
