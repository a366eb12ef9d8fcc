"""What a club and its members may be called."""

import hashlib

from chalicelib.accounts import nicknames
from chalicelib.creations import titles
from chalicelib.problems import Problem

LONGEST_CLUB = 40
LONGEST_MEMBER = 20


def of_club(given: str) -> str:
    return titles.checked_line(given, noun="name", longest=LONGEST_CLUB, field="name")


def of_member(given: str, *, field: str = "name") -> str:
    return titles.checked_line(given, noun="name", longest=LONGEST_MEMBER, field=field)


def look_of(name: str) -> str:
    """Return what is the same for names that would pass for each other."""
    outline = nicknames.outline(name).replace(titles.HANGUL_FILLER, "")
    return hashlib.sha256(outline.encode()).hexdigest()[:32]


def taken() -> Problem:
    detail = (
        "Someone in this club has that name, or one very like it. Add an initial, "
        "or if it is you, log in or ask your leader for a login code."
    )
    return Problem(409, "name_taken", detail, field="name")
