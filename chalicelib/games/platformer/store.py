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


def progress(player_id: str, skip: int = 0) -> list[Progress]:
    found = mysql.rows(
        Progress,
        """SELECT stage, cleared, secret_found, (
               SELECT CAST(MAX(score) AS SIGNED) FROM results
               WHERE player_id = p.player_id AND game = %s AND variant = stage AND status = 'ranked'
           ) AS best FROM platformer_progress AS p WHERE player_id = %s ORDER BY stage""",
        *(GAME, player_id),
    )
    return found[skip:]


def advance(player_id: str, stage: str, *, cleared: bool, secret_found: bool) -> None:
    mysql.execute(
        """INSERT INTO platformer_progress VALUES (%s, %s, %s, %s) AS new (player, id, won, found)
           ON DUPLICATE KEY UPDATE
               cleared = cleared OR won, secret_found = secret_found OR found""",
        *(player_id, stage, cleared, secret_found),
    )
