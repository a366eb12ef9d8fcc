"""`arcade rehearse`, from a shell that is set up for a real account."""

import re
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
import pytest

from arcade_ops.rehearsal import account
from tests.support.accounts import sign_up
from tests.support.checks import eventually, ok
from tests.support.commands import (
    COMMAND,
    alive,
    arcade,
    environment,
    fresh_clone,
    playing,
    working_copy,
)
from tests.support.typer import ranking, send, start


@pytest.fixture
def real_account():
    """Return variables that lead to a port of this test's, and fail if anything connects to it."""
    with socket.create_server(("127.0.0.1", 0)) as bait:
        address = f"127.0.0.1:{bait.getsockname()[1]}"
        yield {
            "AWS_PROFILE": "production",
            "AWS_REGION": "us-west-2",
            **{f"AWS_ENDPOINT_URL{s}": f"http://{address}" for s in ("", "_STS", "_S3", "_LAMBDA")},
            "ARCADE_ATLAS_URI": f"mongodb://{address}/?tls=true",
            "ARCADE_MONGO_URL": f"mongodb://{address}/arcade",
            "ARCADE_MYSQL_URL": f"mysql://root@{address}/arcade",
        }
        bait.setblocking(False)
        with pytest.raises(BlockingIOError):
            bait.accept()


@contextmanager
def leaving_nothing(process):
    """Check that the process's children, and the databases' folders, are gone after the block."""
    children = psutil.Process(process.pid).children(recursive=True)
    servers = [child for child in children if child.name() in ("mysqld", "mongod")]
    folders = re.findall(
        r"[^\s=]+/throwaway/\w+", " ".join(a for s in servers for a in s.cmdline())
    )
    assert folders
    yield
    eventually(lambda: not any(map(alive, children)))
    assert [folder for folder in folders if Path(folder).exists()] == []


def test_no_setting_of_a_real_account_reaches_the_rehearsal(real_account):
    kept = account.isolated(real_account | {"ARCADE_CACHE_DIR": "/tools", "HOME": "/home/ada"})
    assert not set(real_account) & set(kept)
    assert (kept["ARCADE_CACHE_DIR"], kept["HOME"]) == ("/tools", "/home/ada")


@pytest.mark.full_only
def test_a_signal_in_mid_deploy_leaves_nothing_behind(real_account):
    with subprocess.Popen(
        [*COMMAND, "rehearse", "--once"],
        env=environment(**real_account),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        assert any("[1/" in line for line in process.stdout)
        with leaving_nothing(process):
            process.terminate()
            assert process.wait(90) == 130


@pytest.mark.full_only
def test_a_fresh_clone_gives_a_playable_deployment_and_stays_as_it_was(real_account, tmp_path):
    clone = fresh_clone(tmp_path / "a clone")
    config = (clone / ".chalice/config.json").read_text()
    command = [sys.executable, clone / "arcade"]
    with playing(tmp_path, command=command, verb="rehearse", **real_account) as rehearsal:
        assert "These stood in" in rehearsal.output
        with httpx.Client(base_url=rehearsal.address, trust_env=False, timeout=60) as viewer:
            assert ranking(viewer) == []  # the smoke test's run has gone
            sign_up(viewer)
            ok(send(viewer, start(viewer).shoot()), 201)
            assert ranking(viewer)[0]["player_name"] == "Ada"
        eventually(lambda: "Ctrl-C" in rehearsal.output)
        offered = shlex.split(re.search(r".* status --stage .*", rehearsal.output)[0])
        status = arcade(command=offered, **real_account)
        assert f"ok, at {rehearsal.address}" in status.stdout, status.stdout + status.stderr
        assert re.findall(r"^! (\w+)", status.stdout, re.M) == ["Alarms"]
        assert "The sweep failed" not in rehearsal.output
        with leaving_nothing(rehearsal.process):
            assert rehearsal.stop(signal.SIGINT) == 0
    assert (clone / ".chalice/config.json").read_text() == config
    assert not (clone / "vendor").exists()


@pytest.mark.full_only
def test_once_exits_with_the_smoke_tests_verdict(real_account, tmp_path):
    clone = working_copy(tmp_path / "clone")
    command = [sys.executable, clone / "arcade"]
    sound = arcade("rehearse", "--once", command=command, **real_account)
    assert (sound.returncode, "The rehearsal passed" in sound.stdout) == (0, True), sound.stderr

    # No check but the smoke test's socket meets this mistake.
    template = clone / "infra/stacks/data.yaml"
    template.write_text(template.read_text().replace("ManageConnections", "Invoke"))
    broken = arcade("rehearse", "--once", command=command, **real_account)
    assert (broken.returncode, "could not use a socket" in broken.stderr) == (1, True)
