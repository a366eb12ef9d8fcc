"""The stages, and how far each player has come."""

from collections.abc import Sequence

from msgspec import Struct

from chalicelib.boards.board import CREATION_MARK, without_edition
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


class _Best(Struct):
    variant: str
    score: int
    run_id: str


def add_edition(stage: str, layout: str) -> int:
    """Return the layout's number among its stage's editions, giving it the next if it is new."""
    known = dict(
        mysql.tuples("SELECT layout, edition FROM platformer_editions WHERE stage = %s", stage)
    )
    if layout not in known:
        known[layout] = len(known) + 1
        sql = "INSERT INTO platformer_editions (stage, layout, edition) VALUES (%s, %s, %s)"
        mysql.execute(sql, stage, layout, known[layout])
    return int(known[layout])


def editions(layouts: Sequence[tuple[str, str]]) -> dict[str, int]:
    """Return the edition of each of these pairs of a stage and a layout, by stage."""
    sql = "SELECT stage, edition FROM platformer_editions WHERE (stage, layout) IN %s"
    return dict(mysql.tuples(sql, layouts))


def progress(
    player_id: str, skip: int = 0, variants: Sequence[str] | None = None
) -> list[Progress]:
    """Return how the player stands with each stage, and their best in `variants`, or in any."""
    played = """SELECT DISTINCT variant FROM results
                WHERE player_id = %s AND game = %s AND NOT INSTR(variant, %s)"""
    variants = variants or mysql.column(played, player_id, GAME, CREATION_MARK)
    best_in = """(SELECT * FROM results FORCE INDEX (by_score)
                  WHERE player_id = %s AND game = %s AND variant = %s AND status = 'ranked'
                  ORDER BY score DESC, achieved_at LIMIT 1)"""
    with mysql.together():
        sql = "SELECT * FROM platformer_progress WHERE player_id = %s ORDER BY stage"
        made = mysql.ask(Progress, sql, player_id)
        bests = (
            mysql.rows(
                _Best,
                f"""SELECT variant, CAST(score AS SIGNED) AS score, run_id
                FROM ({" UNION ALL ".join([best_in] * len(variants))}) AS tops
                ORDER BY score, achieved_at DESC""",
                *(value for variant in variants for value in (player_id, GAME, variant)),
            )
            if variants
            else []
        )
    best_of = {without_edition(best.variant): best for best in bests}
    for each in (found := made()):
        if best := best_of.get(each.stage):
            each.best, each.best_run = best.score, best.run_id
    return found[skip:]


def stages_cleared(player_ids: Sequence[str]) -> dict[str, int]:
    """Return how many stages each player has cleared, if they have finished a run."""
    sql = """SELECT player_id, SUM(cleared) FROM platformer_progress
             WHERE player_id IN %s GROUP BY player_id"""
    return {player_id: int(count) for player_id, count in mysql.tuples(sql, player_ids)}


def advance(player_id: str, stage: str, *, cleared: bool, secret_found: bool) -> None:
    mysql.defer(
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
