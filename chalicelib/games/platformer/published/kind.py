"""Published stages as a kind of creation, and those of them that come with the arcade.

These are stored when they are first asked for. house/ has their files, and in clears.json the
search bot's clear of each, by the stage's id.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from chalicelib.boards import registry
from chalicelib.creations import service as creations
from chalicelib.creations.kinds import CreationKind
from chalicelib.games.platformer.published import stages, store
from chalicelib.games.platformer.published.models import Clear
from chalicelib.stores import mysql

FOLDER = Path(__file__).parent / "house"
CLEARS = FOLDER / "clears.json"


class Shipped(Clear, kw_only=True):
    file: str
    fingerprint: str | None


@cache
def shipped() -> dict[str, Shipped]:
    return msgspec.json.decode(CLEARS.read_bytes(), type=dict[str, Shipped])


def add_missing() -> None:
    present = store.present(list(shipped()))
    for stage_id in reversed(shipped()):  # so that the first is the newest
        if stage_id not in present:
            with suppress(mysql.Duplicate):  # another request was first
                _add(stage_id, shipped()[stage_id])


@mysql.transactional
def _add(stage_id: str, clear: Shipped) -> None:
    from chalicelib.games.platformer import stage_files

    stage = stage_files.read_text((FOLDER / clear.file).read_text(encoding="utf-8"))
    content, details = stages.as_content(stage), stages.details_of(stage, clear)
    creations.create_official(KIND, stage_id, title=stage.title, content=content, details=details)
    stages.furnish(stage_id, clear, author=None, fingerprint=clear.fingerprint)


KIND = CreationKind(
    "hopper-stage",
    on_delete=lambda deleted: registry.delete(stages.board_of(deleted.id)),
    add_official=add_missing,
)
