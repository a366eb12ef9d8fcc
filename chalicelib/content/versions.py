"""Which version of each kind of content new runs get."""

import hashlib

import msgspec
from msgspec import Struct

from chalicelib import clock
from chalicelib.problems import Problem
from chalicelib.stores import mysql

_IN_USE = "SELECT version, from_seed_folder FROM content WHERE kind = %s"


class InUse(Struct):
    version: str
    from_seed_folder: bool


def hash_of(content: object) -> str:
    """Return the name of an item of content, which any change to the item changes."""
    return hashlib.sha256(msgspec.json.encode(content)).hexdigest()[:16]


def current(kind: str) -> str:
    found = mysql.column("SELECT version FROM content WHERE kind = %s", kind)
    if not found:
        raise Problem(503, "not_seeded", f"No {kind} are loaded. Run `arcade seed`.")
    return str(found[0])


def in_use(kind: str) -> InUse | None:
    return mysql.row(InUse, _IN_USE, kind)


def lock(kind: str) -> InUse | None:
    """Make the transactions that change a kind take turns. Lock kinds in the order of names."""
    return mysql.row(InUse, f"{_IN_USE} FOR UPDATE", kind)


def make_current(kind: str, version: str, from_seed_folder: bool) -> None:
    mysql.execute(
        "REPLACE INTO content (kind, version, from_seed_folder, loaded_at) VALUES (%s, %s, %s, %s)",
        *(kind, version, from_seed_folder, clock.now()),
    )


def chosen_by_operator() -> list[str]:
    """Return the kinds that were last loaded from files outside the seed folder."""
    return mysql.column("SELECT kind FROM content WHERE NOT from_seed_folder")
