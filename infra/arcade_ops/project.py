"""The source tree that the commands work on."""

import shutil
from functools import cache
from pathlib import Path

from arcade_ops import settings
from arcade_ops.toolchain import installs

BUNDLED = settings.PACKAGE / "tree"


@cache
def root() -> Path:
    """Return the checkout, or else a writable copy of the tree that came in the wheel."""
    if checkout := settings.checkout():
        return checkout
    files = sorted(f for f in BUNDLED.rglob("*") if f.is_file() and "__pycache__" not in f.parts)

    def copy(folder: Path) -> None:
        shutil.copytree(BUNDLED, folder, ignore=shutil.ignore_patterns("__pycache__"))

    return installs.ensure(settings.cache_folder() / f"tree-{installs.fingerprint(files)}", copy)
