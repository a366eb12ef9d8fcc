"""The stages that players are still drawing."""

from collections.abc import Iterable

from chalicelib import clock
from chalicelib.games.platformer.draft_models import Draft, Drawing
from chalicelib.stores import mysql

_OF_PLAYER = "SELECT * FROM platformer_drafts WHERE player_id = %s"


def find(player_id: str, draft_id: str) -> Draft | None:
    return mysql.row(Draft, f"{_OF_PLAYER} AND id = %s", player_id, draft_id)


def latest(player_id: str, most: int) -> list[Draft]:
    return mysql.rows(Draft, f"{_OF_PLAYER} ORDER BY saved_at DESC LIMIT %s", player_id, most)


def count(player_id: str) -> int:
    sql = "SELECT COUNT(*) FROM platformer_drafts WHERE player_id = %s"
    return int(mysql.column(sql, player_id)[0])


def add(player_id: str, draft_id: str, *, text: str, drawing: Drawing) -> None:
    mysql.defer(
        """INSERT INTO platformer_drafts (id, player_id, revision, text, drawing, saved_at)
           VALUES (%s, %s, 1, %s, %s, %s)""",
        *(draft_id, player_id, text, mysql.as_json(drawing), clock.now()),
    )


def revise(draft_id: str, *, text: str, drawing: Drawing) -> None:
    mysql.defer(
        """UPDATE platformer_drafts
           SET revision = revision + 1, text = %s, drawing = %s, saved_at = %s WHERE id = %s""",
        *(text, mysql.as_json(drawing), clock.now(), draft_id),
    )


def delete(player_id: str, draft_id: str) -> None:
    sql = "DELETE FROM platformer_drafts WHERE player_id = %s AND id = %s"
    mysql.defer(sql, player_id, draft_id)


def export(player_id: str, skip: int) -> Iterable[Draft]:
    return mysql.every_row(Draft, f"{_OF_PLAYER} ORDER BY id", player_id, skip=skip)


def hand_over(guest_id: str, player_id: str) -> None:
    """Give the account all the guest's drafts, even past its limit."""
    sql = "UPDATE platformer_drafts SET player_id = %s WHERE player_id = %s"
    mysql.defer(sql, player_id, guest_id)
