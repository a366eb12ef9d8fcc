"""What games import from the platform and the kit keeps its path, its name and its parameters."""

import gzip
import json
import re

import pytest

from arcade_ops import project
from tests.support import surface

ROOT = project.root()
RELEASED = sorted(ROOT.glob("tests/fixtures/release-*/surface.json.gz"))
DOCUMENTED = {
    module: set(re.findall(r"`(\w+)`", names))
    for module, names in re.findall(
        r"^\| `([\w./]+)` \| (.+) \|$", (ROOT / "docs/contributors/game-api.md").read_text(), re.M
    )
}


def exported_by_kit(path):
    text = (ROOT / "static_site/src/kit" / path).read_text()
    return set(re.findall(r"\w+", " ".join(re.findall(r"^export [^(=;<]*", text, re.M))))


def breaks(module, name, before):
    now = surface.shape(module, name)
    for member, old in before.items():
        new = now.get(member)
        kept = new is not None and len(new) >= len(old)
        if not kept or any(b not in (a, f"{a}?") for a, b in zip(old, new, strict=False)):
            yield f"{module}.{name}.{member} has lost or moved a parameter"
        elif not all(added.endswith("?") for added in new[len(old) :]):
            yield f"{module}.{name}.{member} needs a new argument"


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.parent.name)
def test_what_a_releases_games_imported_is_unchanged_and_documented(file):
    released = json.loads(gzip.decompress(file.read_bytes()))
    found = [
        fault
        for module, names in released["platform"].items()
        for name, before in names.items()
        for fault in breaks(module, name, before)
    ]
    assert found == []
    for module, names in (released["platform"] | released["kit"]).items():
        assert set(names) <= DOCUMENTED[module]


def test_a_break_would_be_noticed():
    assert list(breaks("runs.tickets", "find", {"": ["run_id"]}))
    assert list(breaks("runs.tickets", "find", {"": ["game", "run_id"]}))
    assert list(breaks("dice", "Dice", {"above": []}))


def test_the_docs_list_all_that_our_games_import_and_all_that_they_list_exists():
    used = surface.platform_imports(ROOT) | surface.kit_imports(ROOT)
    missing = {module: names - DOCUMENTED.get(module, set()) for module, names in used.items()}
    assert {module: names for module, names in missing.items() if names} == {}
    for module, names in DOCUMENTED.items():
        if module.endswith((".ts", ".tsx")):
            assert names <= exported_by_kit(module)
        else:
            assert all(surface.shape(module, name) for name in names)
