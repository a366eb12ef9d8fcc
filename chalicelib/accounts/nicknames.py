"""What a nickname may be, and which other names would pass for one."""

import re
import unicodedata
import zlib

from msgspec import Struct

from chalicelib.accounts import slurs
from chalicelib.accounts.players import Player
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql

# Refused as the whole of a nickname, whatever digits and underscores are put around them.
RESERVED = ("guest", "system")
# Refused as any word of one, too.
STAFF = ("admin", "admins", "sysadmin", "moderator", "moderators")
# Cyrillic and Greek letters that are drawn like Latin ones.
LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТУХЅІЈԚԜаеорсухѕіјԛԝԁһӏкмтвнΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχ",
    "ABEKMHOPCTYXSIJQWaeopcyxsijqwdhlkmtbhABEZHIKMNOPTYXaikvopux",
)
SAME_SHAPE = str.maketrans("01i|", "olll")
# These share an outline only by way of a third character: i is I, which looks like l.
TOLD_APART = ({"i", "l"}, {"i", "L"}, {"I", "L"})
SIGN_UP_LOCKS = 256


class Holder(Struct):
    """An account that has, or had, a nickname."""

    player_id: str
    nickname: str
    taken_away: bool

    def leaves_it_to(self, player_id: str | None) -> bool:
        return self.player_id == player_id and not self.taken_away


def checked(nickname: str) -> str:
    nickname = nickname.strip()
    if not re.fullmatch(r"[A-Za-z0-9_]{3,12}", nickname):
        raise invalid("nickname", "A nickname is 3 to 12 letters (A to Z), digits or underscores.")
    if _is_reserved(nickname) or slurs.found_in(nickname):
        raise invalid("nickname", "That nickname is not allowed.")
    return nickname


def require_free(nickname: str, player_id: str | None = None) -> None:
    """Refuse a nickname that another account has or had, or that would pass for one.

    Inside a transaction, a sign-up under a similar name waits until that transaction ends.
    """
    shape = outline(nickname)
    _lock_outline(shape)
    rivals = [each for each in holders(shape, nickname) if not each.leaves_it_to(player_id)]
    if any(each.player_id == player_id for each in rivals):
        raise invalid("nickname", "That nickname is not allowed.")
    others = [each.nickname for each in rivals]
    if nickname.lower() in map(str.lower, others):
        raise taken()
    if any(passes_for(nickname, other) for other in others):
        detail = "That nickname looks too much like one that is taken."
        raise Problem(409, "nickname_taken", detail, field="nickname")


def holders(shape: str, nickname: str = "") -> list[Holder]:
    """Return who has or had this nickname, or one of this outline."""
    alike = "WHERE nickname = %s OR outline = %s"
    sql = f"""SELECT player_id, nickname, FALSE AS taken_away FROM accounts {alike}
              UNION ALL SELECT player_id, nickname, taken_away FROM former_nicknames {alike}"""
    return mysql.rows(Holder, sql, nickname, shape, nickname, shape)


def passes_for(nickname: str, other: str) -> bool:
    """Say whether a reader could take one nickname for the other."""
    ours, theirs = (re.sub("_+", "_", name).replace("rn", "m") for name in (nickname, other))
    return ours.lower().translate(SAME_SHAPE) == theirs.lower().translate(SAME_SHAPE) and not any(
        {a, b} in TOLD_APART for a, b in zip(ours, theirs, strict=True)
    )


def taken() -> Problem:
    return Problem(409, "nickname_taken", "That nickname is taken.", field="nickname")


def outline(name: str) -> str:
    """Return the name at a glance: no case, accents or punctuation, and lookalikes made one."""
    letters = _latinised(name).lower().translate(SAME_SHAPE)
    return "".join(filter(str.isalnum, letters)).replace("rn", "m")


def holds_slur(text: str) -> bool:
    return slurs.found_in(_latinised(text))


def refuse_slurs(name: str, *, field: str) -> None:
    if holds_slur(name):
        raise invalid(field, "That name is not allowed.")


def refuse_taken_away(name: str, player: Player | None, *, field: str) -> None:
    """Refuse a name that would pass for one that staff took from this player."""
    owners = holders(outline(name)) if player and player.lost_a_name else []
    if player and any(each.player_id == player.id and each.taken_away for each in owners):
        raise invalid(field, "That name is not allowed.")


def check_typed_name(name: str, player_id: str | None, *, field: str) -> None:
    """Refuse a free-form name that holds a slur, or would pass for another's nickname."""
    refuse_slurs(name, field=field)
    owners = holders(shape) if (shape := outline(name)) else []
    if any(each.player_id == player_id and each.taken_away for each in owners):
        raise invalid(field, "That name is not allowed.")
    if owners and not any(each.leaves_it_to(player_id) for each in owners):
        detail = "That name looks like a registered player's. Log in, or choose another."
        raise Problem(409, "name_registered", detail, field=field)


def _is_reserved(nickname: str) -> bool:
    def spelled(word: str) -> str:
        return outline(word.translate(slurs.LEET))

    def matches(text: str, titles: tuple[str, ...]) -> bool:
        # A digit at either end may be a number or stand for a letter, so try it both ways.
        cores = (text, text.rstrip("_0123456789"), text.strip("_0123456789"))
        return any(spelled(core) in map(spelled, titles) for core in cores)

    words = [*slurs.words_of(nickname), *nickname.split("_")]
    return matches(nickname, RESERVED + STAFF) or any(matches(word, STAFF) for word in words)


def _lock_outline(shape: str) -> None:
    """Lock a stand-in row, since the account that might clash has no row to lock yet."""
    bucket = f"nickname {zlib.crc32(shape.encode()) % SIGN_UP_LOCKS}"
    mysql.execute(
        """INSERT INTO rate_limits (bucket, ends_at, hits) VALUES (%s, '2000-01-01', 0)
           ON DUPLICATE KEY UPDATE hits = 0""",
        bucket,
    )


def _latinised(name: str) -> str:
    def base(character: str) -> str:
        """Return the plain letter.

        Small capitals and stroked letters tell it only by their names.
        """
        about = unicodedata.name(character, "")
        found = re.fullmatch(r"LATIN (?:\w+ )*?(?:LETTER|CAPITAL|DOTLESS) (\w)(?: WITH .*)?", about)
        return found[1].lower() if found and not character.isascii() else character

    plain = unicodedata.normalize("NFKD", name).translate(LOOKALIKES)
    return "".join(base(c) for c in plain if not unicodedata.combining(c) and c != "\u1160")
