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
    title = " ".join(unicodedata.normalize("NFC", given).split())
    if not 1 <= len(title) <= LONGEST:
        raise invalid("title", f"A title has 1 to {LONGEST} characters.")
    check_text(title, field="title")
    if not nicknames.outline(title).strip(HANGUL_FILLER):
        raise invalid("title", "A title needs at least one letter or digit.")
    return title


def check_text(text: str, *, field: str) -> None:
    """Refuse a line that holds a slur or a hidden character."""
    plain = " ".join(JOINERS.sub("", text).split())
    if not plain.isprintable():
        raise invalid(field, f"That {field} holds a hidden character. Type it afresh.")
    if nicknames.holds_slur(plain):
        raise invalid(field, f"That {field} is not allowed.")
