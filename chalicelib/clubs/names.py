"""What a club and its members may be called."""

import hashlib
import unicodedata

from chalicelib.accounts import nicknames
from chalicelib.creations import titles
from chalicelib.problems import Problem, invalid

LONGEST_CLUB = 40
LONGEST_MEMBER = 20


def of_club(given: str) -> str:
    return _checked(given, LONGEST_CLUB, "name")


def of_member(given: str, *, field: str = "name") -> str:
    return _checked(given, LONGEST_MEMBER, field)


def look_of(name: str) -> str:
    """Return what is the same for names that would pass for each other."""
    return hashlib.sha256(_outline(name).encode()).hexdigest()[:32]


def taken() -> Problem:
    detail = (
        "Someone in this club has that name, or one very like it. Add an initial, "
        "or if it is you, log in or ask your leader for a login code."
    )
    return Problem(409, "name_taken", detail, field="name")


def _checked(given: str, longest: int, field: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", given).split())
    if not 1 <= len(name) <= longest:
        raise invalid(field, f"A name has 1 to {longest} characters.")
    try:
        titles.check_text(name, field="name")
    except Problem as problem:
        raise invalid(field, problem.detail) from None
    if not _outline(name):
        raise invalid(field, "A name needs at least one letter or digit.")
    return name


def _outline(name: str) -> str:
    return nicknames.outline(name).replace(titles.HANGUL_FILLER, "")
