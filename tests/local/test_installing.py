import re
import shutil
import subprocess
import sys
import time
import zipfile

import httpx
import pytest

from arcade_ops import project, settings
from arcade_ops.failure import Failure
from arcade_ops.toolchain import browser, installs, website
from tests.support import dungeon, empires, hopper, typer
from tests.support.checks import at_once, ok
from tests.support.commands import arcade, fresh_clone, playing, without_network


def test_an_interrupted_install_is_cleared_and_redone_once(tmp_path):
    folder, fills = tmp_path / "tool", []

    def fill(into):
        into.mkdir()
        fills.append(into / f"try-{len(fills)}")
        fills[-1].touch()
        if len(fills) == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        installs.ensure(folder, fill)
    at_once(lambda _: installs.ensure(folder, fill), range(4))
    assert [file.exists() for file in fills] == [False, True]


@pytest.mark.full_only
def test_a_failed_download_says_what_to_do(tmp_path):
    variables = without_network() | {"ARCADE_CACHE_DIR": tmp_path}
    for command in ([project.root() / "arcade", "play"], ["-m", "arcade_ops.toolchain"]):
        failed = arcade(*command, command=[sys.executable], **variables)
        assert failed.returncode == 1
        assert re.search("Check the network.*run the command again", failed.stderr)
        assert "Traceback" not in failed.stderr


def test_a_crash_in_the_shutdown_of_a_process_that_ran_rattler_is_never_reached(tmp_path):
    crashing = """
import atexit, os, sys
atexit.register(lambda: "rattler" in sys.modules and os.abort())
from arcade_ops import failure
from arcade_ops.toolchain import conda
"""
    variables = without_network() | {"ARCADE_CACHE_DIR": tmp_path}
    for use in (
        "import runpy; runpy.run_module('arcade_ops.toolchain', run_name='__main__')",
        "with failure.reported(): conda.program('node')",
    ):
        failed = arcade("-c", crashing + use, command=[sys.executable], **variables)
        assert failed.returncode == 1, failed.stderr
        assert "error: Could not download" in failed.stderr


def test_a_browser_setting_that_names_nothing_is_an_error(monkeypatch):
    monkeypatch.setenv("ARCADE_BROWSER", "/no/such/browser")
    with pytest.raises(Failure, match="ARCADE_BROWSER is '/no/such/browser'"):
        browser.find_or_install()


def test_a_browser_that_cannot_be_installed_is_named_with_its_package(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Failure, match=r"WebKitWebDriver on PATH.*install webkit2gtk-driver"):
        browser.webkit_driver()


def test_locks_hold_no_addresses_and_agree_with_each_other():
    root = project.root()
    for file in [*settings.LOCKS.iterdir(), root / "requirements.txt"]:
        assert "://" not in file.read_text()
    assert '"resolved"' not in (root / "static_site/package-lock.json").read_text()
    on_lambda, play, test = (
        set(re.findall(r"^\S+==\S+", file.read_text(), re.M))
        for file in (
            root / "requirements.txt",
            *(settings.LOCKS / f"{n}.txt" for n in ("play", "test")),
        )
    )
    assert on_lambda <= play <= test


def test_the_wheel_brings_its_own_content_app_and_site(tmp_path):
    clone, packages = fresh_clone(tmp_path / "clone"), tmp_path / "site-packages"
    build = ["-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, clone]
    subprocess.run([sys.executable, *build], check=True)
    shutil.rmtree(clone)
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        wheel.extractall(packages)
    alone = {"PYTHONPATH": packages, "PYTHONSAFEPATH": 1, "ARCADE_CACHE_DIR": tmp_path / "cache"}
    checked = arcade("seed", "--check", **alone)
    assert checked.stdout.startswith("Checked"), checked.stderr
    (tree,) = tmp_path.glob("cache/tree-*")
    needed = ["app.py", *(f"static_site/{name}" for name in website.SOURCES)]
    assert [name for name in needed if not (tree / name).exists()] == []


@pytest.mark.full_only
def test_an_installed_package_plays_without_a_checkout(tmp_path):
    def run(*command, **options):
        subprocess.run(command, check=True, **options)

    clone = fresh_clone(tmp_path / "clone")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, clone)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "test"]):
        run("git", *step, cwd=clone, capture_output=True)
    sources = [*tmp_path.glob("*.whl"), f"git+{clone.as_uri()}"]
    for number, source in enumerate(sources):
        home = tmp_path / f"user-{number}"
        run(sys.executable, "-m", "venv", home / "venv")
        pins = ["-c", settings.LOCKS / "play.txt"]
        install = ["install", "--no-compile", *pins, source]
        done = arcade(*install, command=[home / "venv/bin/pip"], PYTHONPATH="")
        assert done.returncode == 0, done.stderr
    shutil.rmtree(clone)

    for home in tmp_path.glob("user-*"):
        command = [home / "venv/bin/arcade"]
        with (
            playing(home, command=command, PYTHONPATH="", XDG_DATA_HOME=home / "data") as running,
            httpx.Client(base_url=running.address, trust_env=False) as api,
        ):
            script = re.search(r'src="(/assets/[^"]+)"', api.get("/").text)[1]
            assert "CyberTyper" in api.get(script).text
            typed, hop = typer.start(api).shoot(), hopper.start(api)
            lost = hopper.losing_log("1-1", hop["seed"], buttons=10)
            time.sleep(max(typed.run.tick, lost[0][0]) / 60)
            assert ok(typer.send(api, typed), 201)["score"] > 0
            ended = api.post(f"/api/platformer/runs/{hop['id']}/finish", json={"inputs": lost})
            assert ok(ended)["lives"] == 0
            assert ok(empires.act(api, empires.found(api)["actions"][0]))["actions"][0]["running"]
            assert dungeon.follow(api, dungeon.start(api), ["become:mage", "fight"])["version"] == 2
        assert (home / "data/lambda-arcade/mysql").is_dir()
