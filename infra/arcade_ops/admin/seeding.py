"""Finding seed files, checking them and loading them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from arcade_ops import project
from arcade_ops.failure import Failure
from arcade_ops.toolchain import installs
from chalicelib import catalog
from chalicelib.content import review
from chalicelib.content.files import MAX_FILE_BYTES, SeedFile
from chalicelib.content.kinds import Checked, ContentKind
from chalicelib.operations.requests import Seed


def gather(paths: Sequence[Path]) -> review.Groups:
    """Return the named files by kind, or with none named, the whole seed folder."""
    every_kind = catalog.content_kinds()
    if not paths:
        return {kind: _usual_files(kind) for kind in every_kind}
    try:
        return review.gather([*map(_read, paths)], every_kind, _usual_files)
    except review.Unrecognised as refusal:
        raise _refusal(refusal.mistakes) from None


def check(paths: Sequence[Path]) -> list[Checked[Any]]:
    return review.check(gather(paths))


def request(paths: Sequence[Path], *, keep_chosen: bool = False) -> Seed:
    """Return the load of these files. With `keep_chosen`, it undoes none of the operator's own."""
    refuse_mistakes(check(paths))
    files = {kind.name: files for kind, files in gather(paths).items()}
    return Seed(files, from_seed_folder=not paths, keep_chosen=keep_chosen)


def report_kept(kept: Sequence[str]) -> None:
    for name in kept:
        installs.announce(f"Keeping the {name} that you loaded; `arcade seed` restores the usual")


def refuse_mistakes(batch: Sequence[Checked[Any]]) -> None:
    if mistakes := review.of(batch).mistakes:
        raise _refusal(mistakes)


def _refusal(mistakes: Sequence[str]) -> Failure:
    return Failure("\n  ".join(["Nothing was loaded, because of:", *mistakes]))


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
