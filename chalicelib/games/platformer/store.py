"""The stages, and how far each player has come."""

from msgspec import Struct

from chalicelib.content.documents import Documents
from chalicelib.games.platformer.models import Stage
from chalicelib.stores import mysql

GAME = "platformer"
STAGES = Documents("stages", dict[str, Stage])


class Progress(Struct):
    stage: str
    cleared: bool = False
    secret_found: bool = False
    best: int | None = None
    best_run: str | None = None


def progress(player_id: str, skip: int = 0) -> list[Progress]:
    found = mysql.rows(
        Progress,
        """SELECT stage, cleared, secret_found, CAST(score AS SIGNED) AS best, run_id AS best_run
           FROM platformer_progress AS p LEFT JOIN LATERAL (
               SELECT score, run_id FROM results
               WHERE player_id = p.player_id AND game = %s AND variant = stage AND status = 'ranked'
               ORDER BY score DESC, achieved_at LIMIT 1
           ) AS top ON TRUE WHERE player_id = %s ORDER BY stage""",
        *(GAME, player_id),
    )
    return found[skip:]


def advance(player_id: str, stage: str, *, cleared: bool, secret_found: bool) -> None:
    mysql.execute(
        """INSERT INTO platformer_progress (player_id, stage, cleared, secret_found)
           VALUES (%s, %s, %s, %s) AS new (player, id, won, found)
           ON DUPLICATE KEY UPDATE
               cleared = cleared OR won, secret_found = secret_found OR found""",
        *(player_id, stage, cleared, secret_found),
    )


def merge(guest_id: str, player_id: str) -> None:
    """Give the account every stage that the guest cleared and every secret that they found."""
    for made in progress(guest_id):
        advance(player_id, made.stage, cleared=made.cleared, secret_found=made.secret_found)
