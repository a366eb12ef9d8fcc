"""The one spelling of a word or phrase, however it was written."""

import re
import unicodedata

# What word processors put in place of the keyboard's marks. Python lowers İ to i and a loose dot.
AS_TYPED = str.maketrans(
    dict.fromkeys("‘’‚‛′´ʼ‹›", "'")
    | dict.fromkeys("“”„‟″«»", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | {"…": "...", "İ": "i"}
)
# Latin, Hebrew and Arabic letters in their printed shapes, as text copied from a PDF has them.
LIGATURES = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]")
# Persian and the scripts of India spell with the two joiners, and their keyboards have them.
STRAY_JOINERS = re.compile("(?<![\u0600-\u0dff])[\u200c\u200d]+|[\u200c\u200d]+(?!\\S)")
# Soft hyphens, marks of direction, spaces of no width, fillers, variation selectors and tags.
INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffc\U000e0000-\U000e0fff]"
)


def plain(word: str) -> str:
    """Return the form in which words are stored and compared, which a keyboard can type."""
    if not word.isascii():
        word = LIGATURES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), word)
        word = STRAY_JOINERS.sub("", INVISIBLE.sub("", word))
        word = unicodedata.normalize("NFC", word).translate(AS_TYPED)
    return unicodedata.normalize("NFC", " ".join(word.lower().split()))
