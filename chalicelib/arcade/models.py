"""The arcade's settings, as they are stored and as everyone sees them."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

DEFAULT_NAME = "Lambda Arcade"
SignUpRule = Literal["open", "club_code"]


class Logo(Struct, frozen=True):
    hash: str
    media_type: str
    width: int
    height: int

    @property
    def address(self) -> str:
        return f"/api/arcade/logo/{self.hash}"


class Settings(Struct, frozen=True):
    version: int = 0
    name: str = DEFAULT_NAME
    logo: Logo | None = None
    accent: str | None = None
    contact: str | None = None
    notice: str | None = None
    games_off: tuple[str, ...] = ()
    back_on: dict[str, datetime] = {}
    """When each game that has been off was last turned on."""
    signup: SignUpRule = "open"
    listing: bool = True


class Arcade(Struct):
    """`version` rises with each change. `logo` is an address, and `accent` is like "#3df5ff".

    `listing` says whether players' creations may be listed.
    """

    version: int
    name: str
    logo: str | None
    accent: str | None
    notice: str | None
    games_off: list[str]
    signup: SignUpRule
    listing: bool


def as_seen(settings: Settings) -> Arcade:
    return Arcade(
        version=settings.version,
        name=settings.name,
        logo=settings.logo.address if settings.logo else None,
        accent=settings.accent,
        notice=settings.notice,
        games_off=list(settings.games_off),
        signup=settings.signup,
        listing=settings.listing,
    )
