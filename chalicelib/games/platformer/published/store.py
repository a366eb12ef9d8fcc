"""Proofs, published stages, fingerprints and falls. Lock a creation before its stage."""

from collections.abc import Iterator, Sequence
from typing import Any

from chalicelib.games.platformer.published.models import Clear, Fall, Proof, Terms
from chalicelib.stores import mysql

CLEAR = "seed, rules_version, ticks, score, inputs"


class _Exported(Clear, kw_only=True):
    id: str
    code: str
    falls: Sequence[Fall] = ()


def proof(draft_id: str, item: str) -> Proof | None:
    sql = "SELECT * FROM platformer_proofs WHERE draft_id = %s AND item = %s"
    return mysql.row(Proof, sql, draft_id, item)


def keep_proof(new: Proof) -> None:
    """Store a proof in place of the draft's last, unless the draft has been deleted."""
    mysql.execute(
        f"""REPLACE INTO platformer_proofs (draft_id, item, fingerprint, published_as, {CLEAR})
            SELECT id, %s, %s, %s, %s, %s, %s, %s, %s FROM platformer_drafts WHERE id = %s""",
        *(new.item, new.fingerprint, new.published_as, *_values(new), new.draft_id),
    )


def note_published(draft_id: str, stage_id: str) -> None:
    sql = "UPDATE platformer_proofs SET published_as = %s WHERE draft_id = %s"
    mysql.execute(sql, stage_id, draft_id)


def add(stage_id: str, clear: Clear, *, author_id: str | None, code: str) -> None:
    mysql.execute(
        f"INSERT INTO platformer_published (id, player_id, code, {CLEAR}) VALUES %s",
        (stage_id, author_id, code, *_values(clear)),
    )


def terms(stage_id: str) -> Terms | None:
    sql = "SELECT code, seed, rules_version, ticks FROM platformer_published WHERE id = %s"
    return mysql.row(Terms, sql, stage_id)


def ghost(stage_id: str) -> Clear | None:
    return mysql.row(Clear, f"SELECT {CLEAR} FROM platformer_published WHERE id = %s", stage_id)


def with_code(code: str) -> str | None:
    sql = "SELECT id FROM platformer_published WHERE code = %s"
    return next(iter(mysql.column(sql, code)), None)


def present(stage_ids: Sequence[str]) -> list[str]:
    return mysql.column("SELECT id FROM platformer_published WHERE id IN %s", stage_ids)


def is_author(stage_id: str, player_id: str) -> bool:
    sql = "SELECT 1 FROM platformer_published WHERE id = %s AND player_id = %s"
    return bool(mysql.column(sql, stage_id, player_id))


def lock(stage_id: str) -> bool:
    """Hold back the stage's withdrawal, and say whether it is still there."""
    sql = "SELECT id FROM platformer_published WHERE id = %s FOR UPDATE"
    return bool(mysql.column(sql, stage_id))


def is_anothers(fingerprint: str, player_id: str) -> bool:
    sql = """SELECT 1 FROM platformer_fingerprints
             WHERE fingerprint = %s AND NOT player_id <=> %s LIMIT 1"""
    return bool(mysql.column(sql, fingerprint, player_id))


def claim(fingerprint: str, stage_id: str, player_id: str | None) -> None:
    mysql.defer(
        """INSERT INTO platformer_fingerprints (fingerprint, stage_id, player_id) VALUES %s
           ON DUPLICATE KEY UPDATE stage_id = stage_id""",
        (fingerprint, stage_id, player_id),
    )


def count_fall(stage_id: str, x: int, y: int) -> None:
    mysql.defer(
        """INSERT INTO platformer_falls (stage_id, x, y, lives) VALUES (%s, %s, %s, 1)
           ON DUPLICATE KEY UPDATE lives = lives + 1""",
        *(stage_id, x, y),
    )


def falls(stage_id: str) -> list[Fall]:
    sql = "SELECT x, y, lives FROM platformer_falls WHERE stage_id = %s ORDER BY x, y"
    return mysql.rows(Fall, sql, stage_id)


def hand_over_fingerprints(guest_id: str, player_id: str) -> None:
    sql = "UPDATE platformer_fingerprints SET player_id = %s WHERE player_id = %s"
    mysql.execute(sql, player_id, guest_id)


def export_proofs(player_id: str, skip: int) -> Iterator[Proof]:
    sql = """SELECT platformer_proofs.* FROM platformer_drafts
             JOIN platformer_proofs ON draft_id = id WHERE player_id = %s ORDER BY id"""
    return mysql.every_row(Proof, sql, player_id, skip=skip)


def export_stages(player_id: str, skip: int) -> Iterator[Clear]:
    sql = f"SELECT id, code, {CLEAR} FROM platformer_published WHERE player_id = %s ORDER BY id"
    for stage in mysql.every_row(_Exported, sql, player_id, skip=skip):
        stage.falls = falls(stage.id)
        yield stage


def export_fingerprints(player_id: str, skip: int) -> Iterator[dict[str, Any]]:
    sql = """SELECT fingerprint, stage_id FROM platformer_fingerprints WHERE player_id = %s
             ORDER BY fingerprint, stage_id"""
    return mysql.every_row(dict[str, Any], sql, player_id, skip=skip)


def _values(clear: Clear) -> tuple[object, ...]:
    return clear.seed, clear.rules_version, clear.ticks, clear.score, mysql.as_json(clear.inputs)
