"""Biome holds the site's imports to their directions, for games that do not exist yet too."""

import json
import shutil
import subprocess

import pytest

from arcade_ops import project
from arcade_ops.toolchain import conda, website

REFUSED = [
    ("kit", 'import "../shell/App.tsx";'),
    ("kit/ui", 'import type { Run } from "../../games/novel/api.ts";'),
    ("kit", 'import "../games/catalog.ts";'),
    ("shell", 'import "../games/catalog.ts";'),
    ("shell/account", 'void import("../../games/novel/ui/Page.tsx");'),
    ("games/novel", 'import "../../shell/App.tsx";'),
    ("games/novel", 'import "../catalog.ts";'),
    ("games/novel", 'export * from "../other/api.ts";'),
    ("games/novel", 'import "../../games/other/api.ts";'),
    ("games/novel", 'import "/src/games/other/api.ts";'),
    ("games/novel/ui", 'import "../../catalog.ts";'),
    ("games/novel/ui", 'import "../../../shell/App.tsx";'),
    ("games/novel/ui", 'void import("../../other/ui/Page.tsx");'),
    ("games/novel/ui/menus", 'import "../../../other/api.ts";'),
    ("games/novel/ui/menus/parts", 'import "../../../../other/api.ts";'),
    ("games/novel/rules", 'import "react";'),
    ("games/novel/rules", 'import "react-dom/client";'),
    ("games/novel/rules", 'import "../api.ts";'),
    ("games/novel/rules", 'import "../../other/rules/state.ts";'),
    ("games/novel/rules", 'import "../../../kit/api.ts";'),
    ("games/novel/rules", 'import "../../../kit/clock.ts";'),
    ("games/novel/rules", "Date.now();"),
    ("games/novel/rules", "performance.now();"),
    ("games/novel/rules", 'fetch("/api/me");'),
    ("games/novel/rules", "Math.random();"),
    ("games/novel/rules/foes", 'import "react";'),
    ("games/novel/rules/foes", 'import "../../api.ts";'),
    ("games/novel/rules/foes", "Date.now();"),
    ("games/novel/rules/foes/bosses", 'import "../../../api.ts";'),
]
ALLOWED = [
    ("kit/ui", 'import "../api.ts";'),
    ("shell", 'import "../kit/api.ts";'),
    ("games", 'import "./novel/cabinet.tsx";'),
    ("games/novel", 'import "../../kit/ui/Dialog.tsx";'),
    ("games/novel", 'import "@fontsource/cinzel/latin-700.css";'),
    ("games/novel/ui", 'import "react";'),
    ("games/novel/ui", 'import "../rules/state.ts";'),
    ("games/novel/ui", 'import "../../../kit/api.ts";'),
    ("games/novel/ui/menus", 'import "../../api.ts";'),
    ("games/novel/ui/menus/parts", 'import "../../../../../kit/api.ts";'),
    ("games/novel/rules", 'import "./foes/bat.ts";'),
    ("games/novel/rules", 'import "../../../kit/dice.ts";'),
    ("games/novel/rules/foes", 'import "../state.ts";'),
    ("games/novel/rules/foes", 'import "../../../../kit/dice.ts";'),
    ("games/novel/rules/foes/bosses", 'import "../../state.ts";'),
]


@pytest.fixture(scope="module")
def refused(tmp_path_factory):
    """Return the cases that Biome refuses, from one run over a site that holds them all."""
    root = tmp_path_factory.mktemp("site")
    (root / "static_site").mkdir()
    for name in ("biome.json", ".gitignore", "static_site/import-directions.json"):
        shutil.copy(project.root() / name, root / name)
    cases = {
        f"static_site/src/{folder}/case{number}.ts": (folder, line)
        for number, (folder, line) in enumerate(REFUSED + ALLOWED)
    }
    for path, (_, line) in cases.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(line)
    website.install_packages()
    biome = website.folder() / "node_modules/.bin/biome"
    done = subprocess.run(
        [biome, "lint", "--reporter=json", "--max-diagnostics=none"],
        cwd=root,
        env=conda.node_environment(),
        stdout=subprocess.PIPE,
        timeout=60,
    )
    found = json.loads(done.stdout)["diagnostics"]
    return {cases[each["location"]["path"]] for each in found if "Restricted" in each["category"]}


@pytest.mark.parametrize("case", REFUSED, ids=" ".join)
def test_the_wrong_direction_is_refused(refused, case):
    assert case in refused


def test_the_right_directions_are_allowed(refused):
    assert refused.isdisjoint(ALLOWED), refused.intersection(ALLOWED)
