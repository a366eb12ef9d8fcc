"""What a creation may be called, and what else its author may write on it."""

import re
import unicodedata

from chalicelib.accounts import nicknames
from chalicelib.problems import invalid

LONGEST = 40
# Persian and Indic spelling, and some emoji, need these two invisible characters.
JOINERS = re.compile("[\u200c\u200d]")
# A letter by category, but drawn as nothing.
HANGUL_FILLER = "\u115f"


def checked(given: str) -> str:
    """Return the title on one line. Markup stays as it was typed, since pages show it as text."""
    return checked_line(given, noun="title", longest=LONGEST, field="title")


def checked_line(given: str, *, noun: str, longest: int, field: str) -> str:
    """Return a short text that a player wrote, on one line. A refusal calls it by `noun`."""
    line = " ".join(unicodedata.normalize("NFC", given).split())
    if not 1 <= len(line) <= longest:
        raise invalid(field, f"A {noun} has 1 to {longest} characters.")
    check_text(line, field=field, noun=noun)
    if not nicknames.outline(line).strip(HANGUL_FILLER):
        raise invalid(field, f"A {noun} needs at least one letter or digit.")
    return line


def check_text(text: str, *, field: str, noun: str = "") -> None:
    """Refuse a line that holds a slur or a hidden character."""
    plain = " ".join(JOINERS.sub("", text).split())
    if not plain.isprintable():
        raise invalid(field, f"That {noun or field} holds a hidden character. Type it afresh.")
    if nicknames.holds_slur(plain):
        raise invalid(field, f"That {noun or field} is not allowed.")
