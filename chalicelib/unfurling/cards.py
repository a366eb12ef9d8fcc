"""What a game declares about the previews of links to its pages."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec import Struct


class Card(NamedTuple):
    """Plain text, which is escaped when the page is written."""

    title: str
    description: str


class Previews(Struct, frozen=True):
    card: Card
    """For any of the game's pages that has none of its own."""
    picture: str
    """Its address on the site. It is 1200 by 630 pixels."""
    pages: Mapping[str, Callable[[str], Card]] = {}
    """For `/<game>/<page>/<id>`, by page: gives what a stranger may see, or raises a 404."""


ARCADE = Previews(
    Card("Lambda Arcade", "Browser games with leaderboards you can trust. No sign-up needed."),
    "/cards/arcade.jpg",
)
