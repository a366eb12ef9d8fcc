"""What a creation may be called."""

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
    if not JOINERS.sub("", title).isprintable():
        raise invalid("title", "That title holds a hidden character. Type it afresh.")
    if not nicknames.outline(title).strip(HANGUL_FILLER):
        raise invalid("title", "A title needs at least one letter or digit.")
    if nicknames.holds_slur(JOINERS.sub("", title)):
        raise invalid("title", "That title is not allowed.")
    return title
