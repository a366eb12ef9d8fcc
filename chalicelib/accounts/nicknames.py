"""What a nickname may be, and which other names would pass for one."""

import re
import unicodedata

from chalicelib.accounts import slurs, store
from chalicelib.problems import Problem, invalid

RESERVED = {"guest", "admin", "moderator", "system"}
# Cyrillic and Greek letters that are drawn like Latin ones.
LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТУХЅІЈԚԜаеорсухѕіјԛԝԁһӏкмтвнΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχ",
    "ABEKMHOPCTYXSIJQWaeopcyxsijqwdhlkmtbhABEZHIKMNOPTYXaikvopux",
)
SAME_SHAPE = str.maketrans("01i|", "olll")


def checked(nickname: str) -> str:
    nickname = nickname.strip()
    if not re.fullmatch(r"[A-Za-z0-9_]{3,12}", nickname):
        raise invalid("nickname", "A nickname is 3 to 12 letters (A to Z), digits or underscores.")
    if nickname.lower() in RESERVED or slurs.found_in(nickname):
        raise invalid("nickname", "That nickname is not allowed.")
    return nickname


def taken() -> Problem:
    return Problem(409, "nickname_taken", "That nickname is taken.", field="nickname")


def outline(name: str) -> str:
    """The name at a glance: no case, accents or punctuation, and lookalikes made one."""
    letters = _latinised(name).lower().translate(SAME_SHAPE)
    return "".join(filter(str.isalnum, letters)).replace("rn", "m")


def refuse_slurs(name: str, *, field: str) -> None:
    if slurs.found_in(_latinised(name)):
        raise invalid(field, "That name is not allowed.")


def check_typed_name(name: str, player_id: str | None, *, field: str) -> None:
    """For a free-form name that will be shown beside nicknames."""
    refuse_slurs(name, field=field)
    owners = store.owners_of_outline(shape) if (shape := outline(name)) else []
    if owners and player_id not in owners:
        detail = "That name looks like a registered player's. Log in, or choose another."
        raise Problem(409, "name_registered", detail, field=field)


def _latinised(name: str) -> str:
    def base(character: str) -> str:
        """Small capitals and stroked letters have no decomposition, but their names tell."""
        about = unicodedata.name(character, "")
        found = re.fullmatch(r"LATIN (?:\w+ )*?(?:LETTER|CAPITAL|DOTLESS) (\w)(?: WITH .*)?", about)
        return found[1].lower() if found and not character.isascii() else character

    plain = unicodedata.normalize("NFKD", name).translate(LOOKALIKES)
    return "".join(base(c) for c in plain if not unicodedata.combining(c) and c != "\u1160")
