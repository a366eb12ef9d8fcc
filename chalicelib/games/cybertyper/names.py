"""The name that a player types for a run."""

import unicodedata
from collections.abc import Iterable

from chalicelib.accounts import nicknames
from chalicelib.accounts.players import Player
from chalicelib.problems import invalid

MAX_LENGTH = 20
# Persian and Indic spelling, and some emoji, need these two invisible characters.
JOINERS = "\u200c\u200d"
# Letters and symbols by category, but drawn as nothing.
BLANKS = "\u115f\u1160\u3164\uffa0\u2800"


def clean(name: str, player: Player | None) -> str:
    name = unicodedata.normalize("NFC", name).strip()
    if not 1 <= len(name) <= MAX_LENGTH:
        raise invalid("player_name", f"A name has 1 to {MAX_LENGTH} characters.")
    for character in name:
        category = unicodedata.category(character)
        if category in ("Cc", "Cf", "Cs", "Zl", "Zp") and character not in JOINERS:
            detail = "That name holds a line break or a hidden character. Type it afresh."
            raise invalid("player_name", detail)
    if all(unicodedata.category(c)[0] in "ZM" or c in JOINERS + BLANKS for c in name):
        raise invalid("player_name", "A name needs at least one visible character.")
    nicknames.check_typed_name(name, player.id if player else None, field="player_name")
    return name


def distinct(name: str, others: Iterable[str]) -> str:
    """Return the name, numbered as in "Ada (2)" if it would pass for one of the others."""
    taken = {look_of(other) for other in others}
    numbered, number = name, 1
    while look_of(numbered) in taken:
        number += 1
        suffix = f" ({number})"
        numbered = name[: MAX_LENGTH - len(suffix)].rstrip() + suffix
    return numbered


def look_of(name: str) -> str:
    """Return what is the same for names that would pass for each other."""
    return nicknames.outline(name) or name
