"""Checking and loading seed files, the same way for every game."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from chalicelib.content import versions
from chalicelib.content.files import Findings, SeedFile
from chalicelib.stores import mysql

T = TypeVar("T")

LOAD_DEADLINE_S = 60


@dataclass(frozen=True)
class ContentKind(Generic[T]):
    name: str
    pattern: str
    """Its files within the seed folder."""
    claims: Callable[[SeedFile], bool]
    """Whether a file named on the command line is of this kind."""
    parse: Callable[[Sequence[SeedFile], Findings], T]
    describe: Callable[[T], str]
    store: Callable[[str, T], None]
    """Stores one version, and does nothing if that version is there."""
    part: Callable[[SeedFile], str] | None = None
    """Which part of the whole a file is. The seed folder supplies those that are not named."""


@dataclass(frozen=True)
class Checked(Generic[T]):
    kind: ContentKind[T]
    content: T
    version: str
    findings: Findings


def check(kind: ContentKind[T], files: Sequence[SeedFile]) -> Checked[T]:
    """Needs no database. The version is a hash of what the files mean, not of their bytes."""
    findings = Findings()
    content = kind.parse(files, findings)
    version = hashlib.sha256(msgspec.json.encode(content)).hexdigest()[:16]
    return Checked(kind, content, version, findings)


def load(batch: Sequence[Checked[Any]], *, from_seed_folder: bool) -> None:
    """Make all of it current, or none. Older versions stay, for the runs that began on them."""
    if any(checked.findings.mistakes for checked in batch):
        raise ValueError("Content with mistakes cannot be loaded.")
    with mysql.transaction(LOAD_DEADLINE_S):
        for checked in batch:
            # First, so that its row lock makes two loads take turns.
            versions.make_current(checked.kind.name, checked.version, from_seed_folder)
            checked.kind.store(checked.version, checked.content)
