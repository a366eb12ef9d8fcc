"""Puts the source tree inside the wheel, so that every command also works when installed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

TREE = [
    ".chalice/config.json", ".gitignore", "README.md", "CREDITS.md", "app.py", "arcade",
    "biome.json", "pyproject.toml", "requirements.txt", "chalicelib", "docs", "infra", "seed",
    "static_site", "tests",
]  # fmt: skip
GENERATED = {"node_modules", "dist", "__pycache__"}


class BundleHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        for file in (file for name in TREE for file in _files(root / name)):
            build_data["force_include"][str(file)] = f"arcade_ops/tree/{file.relative_to(root)}"


def _files(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.is_dir() and path.name not in GENERATED:
        for child in sorted(path.iterdir()):
            yield from _files(child)
