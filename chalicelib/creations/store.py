"""The creations table. Lock the acting player before a creation, and a creation before its rows."""

from collections.abc import Iterator
from typing import Any

import msgspec

from chalicelib import clock
from chalicelib.arcade.models import DEFAULT_NAME
from chalicelib.arcade.store import NAME as ARCADE_NAME
from chalicelib.creations.models import Content, Creation
from chalicelib.problems import Problem
from chalicelib.stores import mysql

OFFICIAL_AUTHOR = DEFAULT_NAME
# These two read a creation as the player `viewer.id` sees it, whose id is the first parameter.
AS_SEEN = f"""
    creations.id, kind, title, details, created_at, listed, hidden_because, plays, clears,
    favourites, difficulty, (author_id = viewer.id) IS TRUE AS mine, author_id IS NULL AS official,
    COALESCE((SELECT nickname FROM accounts WHERE player_id = author_id),
             IF(author_id IS NULL, {ARCADE_NAME}, 'Guest')) AS author,
    (SELECT COUNT(*) FROM creation_favourites
     WHERE creation_id = creations.id AND player_id = viewer.id) AS favourite
"""
VIEWER = "(SELECT CAST(%s AS CHAR) COLLATE utf8mb4_0900_bin AS id) AS viewer"
VISIBLE = "(author_id = viewer.id OR hidden_because IS NULL AND NOT author_banned)"


def unknown_creation() -> Problem:
    return Problem(404, "unknown_creation", "There is nothing at this link. It may have gone.")


def visible(creation_id: str, viewer_id: str | None) -> Creation:
    """Return the creation, or the same refusal whether it is hidden or never was."""
    sql = f"SELECT {AS_SEEN} FROM {VIEWER}, creations WHERE creations.id = %s AND {VISIBLE}"
    if found := mysql.row(Creation, sql, viewer_id, creation_id):
        return found
    raise unknown_creation()


def whatever_its_state(creation_id: str) -> Creation | None:
    """Return the creation even if it is hidden, which is for staff alone."""
    sql = f"SELECT {AS_SEEN} FROM {VIEWER}, creations WHERE creations.id = %s"
    return mysql.row(Creation, sql, None, creation_id)


def visible_item(creation_id: str, kind: str, viewer_id: str | None) -> str | None:
    sql = (
        f"SELECT item FROM {VIEWER}, creations WHERE creations.id = %s AND kind = %s AND {VISIBLE}"
    )
    return next(iter(mysql.column(sql, viewer_id, creation_id, kind)), None)


def exists(creation_id: str) -> bool:
    return bool(mysql.column("SELECT 1 FROM creations WHERE id = %s", creation_id))


def lock(creation_id: str) -> bool:
    """Make the transactions that change one creation take turns, and say whether it exists."""
    return bool(mysql.column("SELECT id FROM creations WHERE id = %s FOR UPDATE", creation_id))


def content(creation_id: str) -> Content | None:
    return mysql.row(Content, "SELECT item, document FROM creations WHERE id = %s", creation_id)


def made_by(author_id: str, kind: str) -> dict[str, tuple[str, str]]:
    """Return the title and item of each of the author's creations of a kind, by id."""
    sql = """SELECT id, title, item FROM creations FORCE INDEX (by_author)
             WHERE author_id = %s AND kind = %s"""
    return {id: (title, item) for id, title, item in mysql.tuples(sql, author_id, kind)}


def add(
    id: str, *, kind: str, author_id: str | None, title: str, content: Content, details: object
) -> None:
    stored = (content.item, content.document, mysql.as_json(details), clock.now())
    mysql.execute(
        """INSERT INTO creations (id, kind, author_id, title, item, document, details, created_at)
           VALUES %s""",
        (id, kind, author_id, title, *stored),
    )


def set_listed(creation_id: str, listed: bool) -> None:
    mysql.execute("UPDATE creations SET listed = %s WHERE id = %s", listed, creation_id)


def set_hidden(creation_id: str, because: str | None) -> None:
    sql = "UPDATE creations SET hidden_because = %s, hidden_at_ms = %s WHERE id = %s"
    mysql.execute(sql, because, clock.now_ms() if because else 0, creation_id)


def set_title(creation_id: str, title: str) -> None:
    mysql.execute("UPDATE creations SET title = %s WHERE id = %s", title, creation_id)


def title(creation_id: str) -> str | None:
    return next(iter(mysql.column("SELECT title FROM creations WHERE id = %s", creation_id)), None)


def copy_ban(author_id: str) -> None:
    mysql.execute(
        """UPDATE creations SET author_banned = (SELECT banned FROM players WHERE id = author_id)
           WHERE author_id = %s""",
        author_id,
    )


def hand_over(guest_id: str, player_id: str) -> None:
    """Give the account all that the guest made, even if that takes it past its limit."""
    mysql.execute("UPDATE creations SET author_id = %s WHERE author_id = %s", player_id, guest_id)


def summarise(author_id: str) -> str | None:
    (count,) = mysql.column("SELECT COUNT(*) FROM creations WHERE author_id = %s", author_id)
    return {0: None, 1: "a creation"}.get(count, f"{count} creations")


def export(author_id: str, skip: int) -> Iterator[dict[str, Any]]:
    """Yield each creation with its content, fetched singly because documents can be large."""
    sql = f"SELECT {AS_SEEN} FROM {VIEWER}, creations WHERE author_id = %s ORDER BY number"
    for creation in mysql.every_row(Creation, sql, author_id, author_id, skip=skip):
        yield msgspec.to_builtins(creation) | {"content": content(creation.id)}
