"""A copy of the seed folder in MySQL, for the console, whose function is packaged without it."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

import msgspec

from chalicelib.content.files import SeedFile
from chalicelib.content.kinds import Checked, ContentKind
from chalicelib.problems import Problem
from chalicelib.stores import mysql


def keep(checked: Checked[Any], files: Sequence[SeedFile]) -> None:
    """Store a kind's files, under names that say nothing of the machine they came from."""
    folder = PurePath("seed", checked.kind.pattern).parent
    copies = [SeedFile(str(folder / PurePath(file.name).name), file.data) for file in files]
    mysql.execute(
        """INSERT INTO seed_folder (kind, version, files) VALUES (%s, %s, %s) AS new
           ON DUPLICATE KEY UPDATE version = new.version, files = new.files""",
        *(checked.kind.name, checked.version, mysql.as_json(copies)),
    )


def version_of(kind: str) -> str | None:
    return next(iter(mysql.column("SELECT version FROM seed_folder WHERE kind = %s", kind)), None)


def files_of(kind: ContentKind[Any]) -> list[SeedFile]:
    for files in mysql.column("SELECT files FROM seed_folder WHERE kind = %s", kind.name):
        return msgspec.json.decode(files, type=list[SeedFile])
    detail = (
        f"The seed folder supplies the {kind.title or kind.name} that you leave out, and the "
        "arcade has no copy of it yet. A deploy or a restart makes one."
    )
    raise Problem(409, "no_seed_folder", detail)
