"""What the account routes take and give."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from chalicelib.accounts.houses import House

Text = Annotated[str, Meta(max_length=1024)]
Remember = Annotated[bool, Meta(description="With a Google token: also set the login cookie.")]


class Me(Struct):
    id: str
    nickname: str
    house: str | None
    guest: bool
    email: str | None = None
    email_verified: bool = False
    has_password: bool = False
    has_google: bool = False
    signed_up_at: datetime | None = None


class GoogleSetup(Struct):
    client_id: str
    script_url: str


class Visit(Struct, omit_defaults=True):
    """`google` is null when Google sign-in is off. `logged_out` says that a login has ended."""

    player: Me | None
    google: GoogleSetup | None
    logged_out: bool = False


class SignUp(Struct):
    nickname: Text
    house: Text
    email: Text | None = None
    password: Text | None = None
    remember: Remember = False


class LogIn(Struct):
    email: Text | None = None
    password: Text | None = None
    remember: Remember = False


class NicknameQuery(Struct):
    nickname: Text


class NicknameCheck(Struct):
    available: bool
    reason: str | None = None


class Change(Struct):
    """A new `password` needs the `current_password`."""

    house: Text | None = None
    password: Text | None = None
    current_password: Text | None = None


class Address(Struct):
    email: Text


class Verification(Struct):
    token: Text


class Reset(Struct):
    token: Text
    password: Text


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


class Done(Struct):
    ok: bool = True
