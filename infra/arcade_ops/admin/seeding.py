"""Finding seed files, checking them and loading them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from arcade_ops import project
from arcade_ops.failure import Failure
from arcade_ops.toolchain import installs
from chalicelib import catalog
from chalicelib.content import kinds, recognition
from chalicelib.content.fields import noting
from chalicelib.content.files import MAX_FILE_BYTES, Findings, SeedFile
from chalicelib.content.kinds import Checked, ContentKind
from chalicelib.operations.requests import Seed

SHOWN_FINDINGS = 20


def gather(paths: Sequence[Path]) -> dict[ContentKind[Any], list[SeedFile]]:
    """Return the named files by kind, or with none named, the whole seed folder."""
    every_kind = catalog.content_kinds()
    if not paths:
        return {kind: _usual_files(kind) for kind in every_kind}
    groups: dict[ContentKind[Any], list[SeedFile]] = {}
    findings = Findings()
    for file in map(_read, paths):
        with noting(findings):
            groups.setdefault(recognition.kind_of(file, every_kind), []).append(file)
    _refuse(findings.mistakes)
    for kind, files in groups.items():
        if kind.part:
            named = set(map(kind.part, files))
            if kind.complete_with and named >= kind.complete_with:
                continue
            files += [file for file in _usual_files(kind) if kind.part(file) not in named]
    return groups


def check(paths: Sequence[Path]) -> list[Checked[Any]]:
    return [kinds.check(kind, files) for kind, files in gather(paths).items()]


def request(paths: Sequence[Path], *, keep_chosen: bool = False) -> Seed:
    """Return the load of these files. With `keep_chosen`, it undoes none of the operator's own."""
    refuse_mistakes(check(paths))
    files = {kind.name: files for kind, files in gather(paths).items()}
    return Seed(files, from_seed_folder=not paths, keep_chosen=keep_chosen)


def report_kept(kept: Sequence[str]) -> None:
    for name in kept:
        installs.announce(f"Keeping the {name} that you loaded; `arcade seed` restores the usual")


def refuse_mistakes(batch: Sequence[Checked[Any]]) -> None:
    _refuse([mistake for checked in batch for mistake in checked.findings.mistakes])


def abridged(findings: Sequence[str]) -> list[str]:
    more = len(findings) - SHOWN_FINDINGS
    return [*findings[:SHOWN_FINDINGS], *([f"... and {more} more"] if more > 0 else [])]


def _refuse(mistakes: Sequence[str]) -> None:
    if mistakes:
        raise Failure("\n  ".join(["Nothing was loaded, because of:", *abridged(mistakes)]))


def _usual_files(kind: ContentKind[Any]) -> list[SeedFile]:
    seed = project.root() / "seed"
    if files := [_read(path) for path in sorted(seed.glob(kind.pattern))]:
        return files
    raise Failure(f"{seed / kind.pattern} is missing.")


def _read(path: Path) -> SeedFile:
    try:
        with path.open("rb") as file:
            return SeedFile(str(path), file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None
