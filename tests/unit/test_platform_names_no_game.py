"""Outside the games' own folders, only the catalogues know which games there are."""

import re

from arcade_ops import project
from chalicelib import catalog

ROOT = project.root()
NAMES = re.compile(
    "|".join([*(game.id for game in catalog.SHIPPED), "hopper", "realm", "module_c"]), re.I
)
EXCUSED = {
    "chalicelib/catalog.py",
    "static_site/src/kit/api-schema.d.ts",  # generated from every route
    "static_site/src/shell/privacy/policy.html",  # must say what each game keeps
    "static_site/src/worker/sw.ts",  # leaves the released /module_c/api to the network
}


def test_the_platform_names_no_game():
    files = [
        file
        for folder in (ROOT / "chalicelib", ROOT / "static_site/src")
        for file in folder.rglob("*")
        if file.suffix in (".py", ".sql", ".json", ".ts", ".tsx", ".css", ".html")
        and not (file.is_relative_to(folder / "games") or "test." in file.name)
    ]
    naming = {f.relative_to(ROOT).as_posix() for f in files if NAMES.search(f.read_text("utf-8"))}
    assert naming == EXCUSED
