import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest

from arcade_ops import project
from arcade_ops.local import databases
from arcade_ops.local.processes import free_port
from tests.support.accounts import bearer, sign_up
from tests.support.checks import eventually, ok, problem
from tests.support.commands import alive, arcade, environment, in_process, playing, without_network
from tests.support.typer import API, ranking, words


def client(address):
    return httpx.Client(base_url=address, timeout=30, trust_env=False)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("play") / "a folder with spaces, é" / ("long" * 25)


def test_a_taken_port_is_named_with_the_way_out(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = arcade("play", "--port", port, "--data", tmp_path)
    assert refused.returncode == 1
    assert f"Port {port} is in use. Choose another, as in --port" in refused.stderr


def test_servers_left_by_kill_9_are_cleared_and_the_data_is_kept(tmp_path, data):
    launch = {"command": [sys.executable, project.root() / "arcade"], "PYTHONPATH": ""}
    with playing(tmp_path, "--data", data, **launch) as first, client(first.address) as api:
        record = {"player_name": "Kept", "score": 5, "max_combo": 1}
        ok(api.post(f"{API}/ranking", json=record), 201)
        second = arcade("play", "--port", 0, "--data", data)
        assert f"Another arcade (process {first.process.pid})" in second.stderr
        status = arcade("status", "--data", data)
        assert (status.returncode, "Pending migrations  none" in status.stdout) == (0, True)
        request = api.get("/api/me").headers["X-Request-Id"]
        first.stop(signal.SIGKILL)
    assert [alive(server) for server in first.children] == [True, True]
    assert request in first.output
    assert "GET /api/me 401" in in_process("logs", request, "--data", data).stdout

    offline = launch | without_network()
    with playing(tmp_path, "--data", data, **offline) as again, client(again.address) as api:
        assert ("Installing" in again.output, "Building" in again.output) == (False, False)
        assert not any(map(alive, first.children))
        assert [row["player_name"] for row in ranking(api)] == ["Kept"]
        assert again.stop(signal.SIGINT) == 0
    assert [alive(server) for server in again.children] == [False, False]


@pytest.mark.full_only
def test_seeding_a_running_arcade_lasts_through_a_restart_on_other_ports(tmp_path, data):
    good, bad = tmp_path / "good.txt", tmp_path / "bad.csv"
    good.write_text("cat\n")
    bad.write_text("word,level\ndog,1\nowl,9\n")
    with playing(tmp_path, "--data", data):
        assert arcade("seed", good, "--data", data).stdout.startswith("Loaded 1 words")
        refused = arcade("seed", bad, "--data", data)
        assert (refused.returncode, f"{bad}, line 3: level" in refused.stderr) == (1, True)

    with ExitStack() as stack:
        for url in databases.saved_urls(data).values():
            squatter = stack.enter_context(socket.socket())
            squatter.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            squatter.bind(("127.0.0.1", urlsplit(url).port))
            squatter.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
        again = stack.enter_context(playing(tmp_path, "--data", data))
        api = stack.enter_context(client(again.address))
        assert [entry["word"] for entry in words(api, level=1)] == ["cat"]
        for server in again.children:
            server.kill()
        eventually(lambda: again.output.count("stopped unexpectedly") == 2)
        eventually(lambda: api.get("/api/health").status_code == 200)


@pytest.mark.full_only
def test_local_play_shows_mail_in_the_terminal_and_stands_in_for_google(tmp_path, data):
    ses = {"ARCADE_MAIL_FROM": "arcade@example.org"}
    with playing(tmp_path, "--data", data, **ses) as running, client(running.address) as api:
        assert "mail is shown below and is not sent" in running.output
        sign_up(api)
        assert f"{running.address}/account/verify#" in running.output
        token = api.get("/local/google/token").text
        problem(api.get("/api/me", headers=bearer(token)), 403, "signup_required")
    real = {"ARCADE_GOOGLE_CLIENT_ID": "real.example"}
    with playing(tmp_path, "--data", data, **real) as running, client(running.address) as api:
        assert "accounts.google.com" in ok(api.get("/api/auth/visit"))["google"]["script_url"]
        assert api.get("/local/google/client.js").status_code == 404


def test_checking_content_needs_no_server_and_creates_nothing(tmp_path):
    checked = arcade("seed", "--check", "--data", tmp_path / "data")
    assert (checked.returncode, checked.stdout.split()[0]) == (0, "Checked")
    assert not (tmp_path / "data").exists()
    assert "Cannot read" in arcade("seed", "--check", tmp_path / "absent.csv").stderr


def test_a_server_that_is_not_there_is_a_message(database_urls):
    absent = {"ARCADE_MYSQL_URL": f"mysql://root@127.0.0.1:{free_port()}/arcade"}
    refused = arcade("seed", **database_urls | absent)
    assert "error: The MySQL database is not answering" in refused.stderr
    assert "Traceback" not in refused.stderr


@pytest.mark.usefixtures("arcade")
def test_plain_chalice_local_serves_the_api(database_urls):
    port = free_port()
    command = [sys.executable, "-c", "import chalice.cli; chalice.cli.main()", "local"]
    process = subprocess.Popen(
        [*command, "--no-autoreload", f"--port={port}"],
        cwd=project.root(),
        env=environment(**database_urls, PYTHONPATH=""),
    )

    def listening():
        assert process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        eventually(listening)
        with client(f"http://127.0.0.1:{port}") as api:
            assert len(words(api, level=2, count=3)) == 3
            guest = ok(api.post("/api/auth/guest"))
            assert ok(api.get("/api/me")) == guest
    finally:
        process.terminate()
        process.wait()
