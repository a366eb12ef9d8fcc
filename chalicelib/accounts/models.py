"""What the account routes take and give."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from chalicelib.accounts.houses import House

Text = Annotated[str, Meta(max_length=1024)]
Purpose = Literal["verify", "reset"]
Role = Literal["owner", "moderator"]


class Ban(Struct):
    """With no `until`, it lasts until it is lifted."""

    reason: str | None
    until: datetime | None


class Me(Struct):
    """`pending_email` replaces a verified `email` once the link that was mailed to it is opened.

    `mail_failed` says that the mail to verify an address could not be sent. `next_rename_at` is
    null if the nickname can be changed now.
    """

    id: str
    nickname: str
    house: str | None
    guest: bool
    email: str | None = None
    email_verified: bool = False
    has_password: bool = False
    has_google: bool = False
    signed_up_at: datetime | None = None
    mail_failed: bool = False
    pending_email: str | None = None
    role: Role | None = None
    ban: Ban | None = None
    next_rename_at: datetime | None = None


class GoogleSetup(Struct):
    client_id: str
    script_url: str


class Visit(Struct, omit_defaults=True):
    """`google` is null when Google sign-in is off. `logged_out` says that a login has ended."""

    player: Me | None
    google: GoogleSetup | None
    logged_out: bool = False


class Entering(Struct, kw_only=True):
    """With `remember` false, a password's cookie ends with the browser; a Google token sets one
    only if it is true. Without `bring_guest`, the caller's guest stays apart until they log out."""

    remember: bool | None = None
    bring_guest: bool = True


class SignUp(Entering):
    """`club_code` joins that club. An arcade may require it of a guest who is in none."""

    nickname: Text
    house: Text
    email: Text | None = None
    password: Text | None = None
    club_code: Text | None = None


class LogIn(Entering):
    """A `password` beside a Google token joins it to the unverified account with its address.

    An account that has no address gives its nickname as `email`.
    """

    email: Text | None = None
    password: Text | None = None


class NicknameQuery(Struct):
    nickname: Text


class NicknameCheck(Struct):
    available: bool
    reason: str | None = None


class Change(Struct):
    """A new `password` or `email` needs the `current_password`. A `nickname` lasts 30 days."""

    house: Text | None = None
    password: Text | None = None
    current_password: Text | None = None
    email: Text | None = None
    nickname: Text | None = None


class Address(Struct):
    email: Text


class Verification(Struct):
    token: Text


class Reset(Entering):
    token: Text
    password: Text


class Link(Verification):
    purpose: Purpose


class Summary(Struct):
    """Each item is a phrase for a player, such as "3 scores"."""

    items: list[str]


class Houses(Struct):
    houses: list[House]


class ExportQuery(Struct):
    cursor: Text | None = None


class Export(Struct):
    """A large export comes in parts: pass `next` as `cursor`, and join the lists."""

    player: Me
    google_id: str | None
    last_seen_at: datetime
    records: dict[str, list[Any]]
    next: str | None


class Deleted(Struct):
    """If it is not `finished`, the account is gone and a sweep will erase the rest."""

    finished: bool


class Operator(Struct):
    """Each is null unless the operator has set it."""

    name: str | None
    contact: str | None


class Done(Struct):
    ok: bool = True
