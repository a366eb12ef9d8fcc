"""Checking and loading seed files, the same way for every game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from chalicelib.content import versions
from chalicelib.content.files import CODE_PAGES, Findings, SeedFile
from chalicelib.stores import mysql

T = TypeVar("T")

LOAD_DEADLINE_S = 60


@dataclass(frozen=True)
class ContentKind(Generic[T]):
    name: str
    pattern: str
    """The glob of the kind's files within the seed folder."""
    claims: Callable[[SeedFile], bool | float]
    """Whether a named file is of this kind. A fraction is a claim that a higher one beats."""
    parse: Callable[[Sequence[SeedFile], Findings], T]
    describe: Callable[[T], str]
    store: Callable[[str, T], None]
    """Stores one version, and does nothing if that version is there."""
    part: Callable[[SeedFile], str] | None = None
    """Which part of the whole a file is. The seed folder supplies those that are not named."""
    title: str = ""
    """What its files are called in a message, if not by `name`."""
    complete_with: frozenset[str] | None = None
    """The parts that are enough, if not all are needed. With these named, none is supplied."""


@dataclass(frozen=True)
class Checked(Generic[T]):
    kind: ContentKind[T]
    content: T
    version: str
    findings: Findings


def check(kind: ContentKind[T], files: Sequence[SeedFile]) -> Checked[T]:
    """Read the files, with no database. The version is a hash of their meaning, not bytes."""
    findings = Findings()
    for file in files:
        note_encoding(file, findings)
    content = kind.parse(files, findings)
    version = versions.hash_of(content)
    return Checked(kind, content, version, findings)


def note_encoding(file: SeedFile, findings: Findings) -> None:
    """Warn that a code page was guessed, and show the first words that depend on it."""
    if file.encoding in CODE_PAGES and (words := file.findall(r"\b[0-9a-z_]*+[^\0-\x7f]\w*")):
        guess = f"read as Windows-{file.encoding[2:]}, which gives {', '.join(words[:5])}"
        where = f"{file.name}: " if file.name else ""
        findings.warnings.append(f"{where}{guess}; if that is wrong, save it as UTF-8")


def load(batch: Sequence[Checked[Any]], *, from_seed_folder: bool) -> None:
    """Make all of it current, or none. Older versions stay, for the runs that began on them."""
    if any(checked.findings.mistakes for checked in batch):
        raise ValueError("Content with mistakes cannot be loaded.")
    with mysql.transaction(LOAD_DEADLINE_S):
        for checked in batch:
            # First, so that its row lock makes two loads take turns.
            versions.make_current(checked.kind.name, checked.version, from_seed_folder)
            checked.kind.store(checked.version, checked.content)
