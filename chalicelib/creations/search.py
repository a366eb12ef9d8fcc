"""Finding listed creations by title. A page reads one page's worth from each of four indexes."""

import re
import unicodedata

from chalicelib.accounts.players import Player
from chalicelib.creations.models import Creation, CreationPage, Paging
from chalicelib.creations.store import AS_SEEN, VIEWER
from chalicelib.problems import invalid
from chalicelib.stores import mysql

WORDS = (1, 2, 3, 4)
CURSOR = re.compile(r"([0-9]{1,18})\.(.+)")


def by_title(kind: str, text: str, *, paging: Paging, viewer: Player | None) -> CreationPage:
    """Return titles that go on like `text` from one of their first words, in order from there."""
    wanted = " ".join(unicodedata.normalize("NFC", text).split())
    if not wanted:
        raise invalid("title", "Give a word of the title to look for.")
    pattern = re.sub(r"[\\%_]", r"\\\g<0>", wanted) + "%"
    number, words = _position(paging.cursor)
    ranges = " UNION ALL ".join(
        f"""(SELECT id, number, from_word_{n} AS words FROM creations FORCE INDEX (by_word_{n})
             WHERE listed_as = %s AND from_word_{n} LIKE %s
                 AND (from_word_{n} > %s OR from_word_{n} = %s AND number > %s)
             ORDER BY from_word_{n}, number LIMIT %s)"""
        for n in WORDS
    )
    found = mysql.tuples(
        f"""SELECT id, CONCAT(number, '.', words) FROM ({ranges}) AS matches
            ORDER BY words, number LIMIT %s""",
        *(kind, pattern, words, words, number, paging.limit + 1) * len(WORDS),
        paging.limit + 1,
    )
    if not (shown := found[: paging.limit]):
        return CreationPage([], next=None)
    ids = list(dict.fromkeys(id for id, _ in shown))  # a title may match at two of its words
    sql = f"""SELECT {AS_SEEN} FROM {VIEWER}, creations FORCE INDEX (PRIMARY)
              WHERE creations.id IN %s AND listed_as = %s"""
    creations = mysql.rows(Creation, sql, viewer.id if viewer else None, ids, kind)
    creations.sort(key=lambda creation: ids.index(creation.id))
    return CreationPage(creations, next=shown[-1][1] if len(found) > len(shown) else None)


def _position(cursor: str | None) -> tuple[int, str]:
    if not cursor:
        return 0, ""
    if parts := CURSOR.fullmatch(cursor):
        return int(parts[1]), parts[2]
    raise invalid("cursor", "cursor must be the `next` of a page of the same search.")
