"""Writing a new game into a checkout: all of it, or nothing."""

import re
import shutil
import string
import sys
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

from arcade_ops import api_types
from arcade_ops.failure import Failure
from arcade_ops.new_game.names import Names, refuse_taken, spell
from arcade_ops.toolchain import bootstrap, conda, installs, website

TEMPLATE = Path(__file__).with_name("template")
SERVER_CATALOG = Path("chalicelib/catalog.py")
SITE_CATALOG = Path("static_site/src/games/catalog.ts")


class Blanks(string.Template):
    """A template's blanks are written `@@{id}`, because TypeScript has its own use for `${}`."""

    delimiter = "@@"


def write_game(root: Path, name: str) -> list[Path]:
    """Write the game, list it in both catalogues, and return the files that were written."""
    names = spell(name)
    refuse_taken(names)
    site_folder = root / SITE_CATALOG.with_name(names.package)
    folders = [root / "chalicelib/games" / names.package, site_folder]
    new = {root / path: text for path, text in _filled_template(names).items()}
    for path in (*folders, *new):
        if path.exists():
            raise Failure(f"The name {name!r} is taken by {path}. Choose another.")
    catalogs = {
        root / SERVER_CATALOG: _listed_on_server((root / SERVER_CATALOG).read_text("utf-8"), names),
        root / SITE_CATALOG: _listed_on_site((root / SITE_CATALOG).read_text("utf-8"), names),
    }
    website.install_packages()

    with ExitStack() as undo:
        for path in (*catalogs, api_types.file()):
            undo.callback(path.write_bytes, path.read_bytes())
        for folder in folders:
            undo.callback(shutil.rmtree, folder, ignore_errors=True)
        for path in new:
            undo.callback(path.unlink, missing_ok=True)
        for path, text in (new | catalogs).items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        _finish(root, site_files=[root / SITE_CATALOG, site_folder])
        undo.pop_all()
    return [path.relative_to(root) for path in (*new, *catalogs, api_types.file())]


def _filled_template(names: Names) -> dict[Path, str]:
    return {
        Path(str(file.relative_to(TEMPLATE).with_suffix("")).replace("NAME", names.package)): (
            Blanks(file.read_text("utf-8")).substitute(asdict(names))
        )
        for file in sorted(TEMPLATE.rglob("*.tmpl"))
    }


def _listed_on_server(catalog: str, names: Names) -> str:
    imports = re.search(r"(^from chalicelib\.games\..*\n)+", catalog, re.M)
    games = re.search(r"^GAMES = \[(.*?),?\s*\]", catalog, re.M | re.S)
    if not (imports and games):
        raise Failure(f"Cannot find the games' imports and `GAMES = [...]` in {SERVER_CATALOG}.")
    line = f"from chalicelib.games.{names.package}.game import {names.constant}\n"
    # As ruff sorts them: numbers by their value.
    lines = sorted(
        [*imports[0].splitlines(keepends=True), line],
        key=lambda each: re.sub(r"\d+", lambda number: number[0].zfill(20), each),
    )
    listed = f"GAMES = [\n    {games[1].strip()},\n    {names.constant},\n]"
    return catalog.replace(imports[0], "".join(lines), 1).replace(games[0], listed, 1)


def _listed_on_site(catalog: str, names: Names) -> str:
    games = re.search(r"\n(export const GAMES.* = \[[^]]*?),?\s*\]", catalog)
    if not games:
        raise Failure(f"Cannot find `export const GAMES = [...]` in {SITE_CATALOG}.")
    line = f'import {{ {names.cabinet} }} from "./{names.package}/cabinet.tsx";\n'
    return catalog.replace(games[0], f"{line}\n{games[1]}, {names.cabinet}]", 1)


def _finish(root: Path, site_files: list[Path]) -> None:
    """Lay out the site's files, whose lines vary with the name, and regenerate the API's types."""
    undone = "The message is above, and nothing was changed."
    installs.run(
        [website.folder() / "node_modules/.bin/biome", "check", "--write", *site_files],
        cwd=root,
        env=conda.node_environment(),
        otherwise=f"Biome refused the new files. {undone}",
    )
    # This process has imported the catalogue as it was.
    installs.run(
        [sys.executable, "-P", "-m", "arcade_ops.api_types"],
        env=bootstrap.source_environment(root),
        otherwise=f"The API's types could not be generated. {undone}",
    )
