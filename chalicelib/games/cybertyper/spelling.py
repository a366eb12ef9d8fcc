"""The one spelling of a word or phrase, however it was written."""

import unicodedata


def plain(word: str) -> str:
    """Return the form in which words are stored and compared."""
    return unicodedata.normalize("NFC", " ".join(word.lower().split()))
