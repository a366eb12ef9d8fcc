"""Checking and loading seed files, the same way for every game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from chalicelib.content import history, versions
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
    reinstate: Callable[[str], None] = lambda version: None
    """Redoes what `store` does besides storing, when an owner goes back to this version."""


@dataclass(frozen=True)
class Checked(Generic[T]):
    kind: ContentKind[T]
    content: T
    version: str
    findings: Findings

    @property
    def summary(self) -> str:
        return self.kind.describe(self.content)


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


def load(
    batch: Sequence[Checked[Any]], *, from_seed_folder: bool, owner_id: str | None = None
) -> list[Checked[Any]]:
    """Make all of it current, or none, and return what was not so already.

    Older versions stay, for the runs that began on them.
    """
    if any(checked.findings.mistakes for checked in batch):
        raise ValueError("Content with mistakes cannot be loaded.")
    changed = []
    with mysql.transaction(LOAD_DEADLINE_S):
        for checked in sorted(batch, key=lambda checked: checked.kind.name):
            name, version = checked.kind.name, checked.version
            before = versions.lock(name)
            # Before the rest, so that its row lock makes two first loads take turns too.
            versions.make_current(name, version, from_seed_folder)
            checked.kind.store(version, checked.content)
            history.fill_in_summary(name, version, checked.summary)
            if before != versions.InUse(version, from_seed_folder):
                changed.append(checked)
                history.add(
                    name,
                    version,
                    previous=_previous(checked, before),
                    summary=checked.summary,
                    source="seed_folder" if from_seed_folder else "files",
                    owner_id=owner_id,
                )
    return changed


def reinstate(
    kind: ContentKind[Any],
    earlier: history.ContentChange,
    *,
    from_seed_folder: bool,
    owner_id: str | None,
) -> None:
    """Make a stored version of a locked kind current. Going back again then leads further back."""
    versions.make_current(kind.name, earlier.version, from_seed_folder)
    kind.reinstate(earlier.version)
    history.add(
        kind.name,
        earlier.version,
        previous=earlier.previous,
        summary=earlier.summary,
        source="went_back",
        owner_id=owner_id,
    )


def _previous(checked: Checked[Any], before: versions.InUse | None) -> str | None:
    if before and before.version != checked.version:
        return before.version
    same = history.latest(checked.kind.name, checked.version)
    return same.previous if same else None
