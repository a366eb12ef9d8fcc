"""`arcade new-game`, in a copy of the checkout."""

import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from arcade_ops import project
from arcade_ops.failure import Failure
from arcade_ops.new_game.writing import write_game
from arcade_ops.toolchain import bootstrap, conda
from tests.support.commands import arcade, environment, working_copy

# The longest name allowed, since the Python that is written must fit its lines with any.
NAME, PACKAGE = "made-by-this-test-20", "made_by_this_test_20"
FORGETFUL_TEST = """
from chalicelib.stores import mongo


def test_forgetful(api):
    with mongo.database() as database:
        database.diary.insert_one({"by": api.post("/api/auth/guest").json()["id"]})
"""


@pytest.fixture
def copy(tmp_path):
    return working_copy(tmp_path / "copy")


def contents(folder):
    paths = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path: path.is_file() and path.read_bytes() for path in paths}


def new_game(copy, name):
    return arcade("new-game", name, PYTHONPATH=f"{copy}:{copy}/infra", PYTHONSAFEPATH=1)


def test_the_new_game_passes_its_own_tests_and_every_linter(copy, servers, full):
    """Without --full it leaves out Chromium and mypy, which take most of the time."""
    written = new_game(copy, NAME)
    assert written.returncode == 0, written.stderr
    its_tests = re.findall(r"tests/\S+", written.stdout)
    assert len(its_tests) == 3
    (copy / "tests/api/test_forgetful.py").write_text(FORGETFUL_TEST.lstrip())
    if full and (project.root() / ".mypy_cache").exists():  # which spares it the libraries' types
        shutil.copytree(project.root() / ".mypy_cache", copy / ".mypy_cache")
    variables = environment(
        **servers,
        PYTHONPATH=bootstrap.source_environment(copy)["PYTHONPATH"],
        PATH=conda.node_environment()["PATH"],
    )

    def run(command):
        return subprocess.run(
            command, cwd=copy, env=variables, capture_output=True, text=True, timeout=300
        )

    python, node = [sys.executable, "-m"], copy / "static_site/node_modules/.bin"
    of_any_game = ["-k", f"{PACKAGE} or forgetful or in_the_catalogue or types or budget"]
    others = ["api/test_erasure", "api/test_request_handling", "browser/test_shell"]
    files = [*its_tests, *(f"tests/{each}.py" for each in [*others, "api/test_forgetful"])]
    files = [file for file in files if full or "/browser/" not in file]
    commands = [
        [*python, "pytest", "-q", f"--basetemp={copy.parent}/inner", *of_any_game, *files],
        [node / "tsc", "--project", "static_site"],
        *([[*python, "mypy", "chalicelib/catalog.py"]] if full else []),
        [*python, "ruff", "check", "."],
        [*python, "ruff", "format", "--check", "."],
        [f"{sys.prefix}/bin/lint-imports"],
        [node / "biome", "ci", "--error-on-warnings", "--colors=off", "static_site/src/games"],
    ]
    with ThreadPoolExecutor(2) as threads:
        tested, *linted = threads.map(run, commands)
    assert [done.stdout + done.stderr for done in linted if done.returncode] == []
    # Only the test that leaves a player's id behind fails, and nothing in it asks for that check.
    assert re.search(r"\b[12]\d passed, \d+ deselected, 1 error in", tested.stdout), tested.stdout
    assert "A deleted player's id is still in ['diary']" in tested.stdout


def test_a_name_that_cannot_be_used_is_refused_and_changes_nothing(copy):
    (copy / "static_site/src/games/half_made").mkdir()
    before = contents(copy)
    malformed = ["", "x", "Snake", "2048", "a b", "../up", "café", "ab-", "ab--c", "ab\n", "a" * 21]
    for name, cause in [
        *((name, "cannot name a game") for name in malformed),
        ("class", "is a Python keyword"),
        ("dungeon", "is taken by a game"),
        ("cybertyper_classic", "is taken by a board"),
        ("daily-dip", "are taken by the daily challenges"),
        ("boards", "is taken by a part of the API"),
        ("account", "is taken by the arcade itself"),
        ("games", "is taken by the arcade itself"),
        ("half-made", "is taken by .*games/half_made"),
        ("erasure", "is taken by .*test_erasure.py"),
    ]:
        with pytest.raises(Failure, match=cause):
            write_game(copy, name)
    assert contents(copy) == before


def test_a_failure_part_of_the_way_is_undone(copy):
    (copy / "biome.json").write_text("{")
    before = contents(copy)
    refused = new_game(copy, NAME)
    assert (refused.returncode, "nothing was changed" in refused.stderr) == (1, True)
    assert contents(copy) == before


@pytest.mark.parametrize("command", [["new-game", NAME], ["dev"]], ids=" ".join)
def test_outside_a_checkout_it_says_to_clone_one(tmp_path, command):
    for package in ("infra/arcade_ops", "chalicelib"):  # side by side, as pip installs them
        shutil.copytree(project.root() / package, tmp_path / package.rpartition("/")[2])
    before = contents(tmp_path)
    refused = arcade(*command, PYTHONPATH=tmp_path, PYTHONSAFEPATH=1)
    assert (refused.returncode, "Clone the repository" in refused.stderr) == (1, True)
    assert contents(tmp_path) == before
