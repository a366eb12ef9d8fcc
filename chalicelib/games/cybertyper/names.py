"""The name that a player types for a run."""

import unicodedata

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
        raise invalid("player_name", f"player_name must be 1 to {MAX_LENGTH} characters long.")
    for character in name:
        category = unicodedata.category(character)
        if category in ("Cc", "Cf", "Cs", "Zl", "Zp") and character not in JOINERS:
            detail = f"player_name holds a line break or control code (U+{ord(character):04X})."
            raise invalid("player_name", detail)
    if all(unicodedata.category(c)[0] in "ZM" or c in JOINERS + BLANKS for c in name):
        raise invalid("player_name", "player_name needs at least one visible character.")
    nicknames.check_typed_name(name, player.id if player else None, field="player_name")
    return name
