"""A low or full disk. None is filled: the marks are moved to meet the room that there is."""

import secrets
import shutil
import sys
from pathlib import Path

import pytest
from chalice.test import Client

from arcade_ops.admin import backup, restoring
from arcade_ops.failure import Failure, reported
from arcade_ops.local import backend, databases, disk_watch
from arcade_ops.toolchain import conda, installs, space
from chalicelib.problems import Problem
from chalicelib.stores import mongo, mysql
from tests.support.commands import arcade

MORE_THAN_ANY_MB = 10**11


def test_an_install_that_cannot_fit_is_not_begun(tmp_path, monkeypatch):
    monkeypatch.setenv("ARCADE_CACHE_DIR", str(tmp_path / "tools"))
    with pytest.raises(Failure, match=r"MB free, and this needs 100,000,000,000 MB: free some"):
        conda.install(bundle=conda.MAIN._replace(megabytes_on_disk=MORE_THAN_ANY_MB))
    with pytest.raises(Failure, match=f"The disk that holds {tmp_path}/site has"):
        installs.ensure(tmp_path / "site", Path.mkdir, megabytes=MORE_THAN_ANY_MB)
    assert not list(tmp_path.glob("[!.]*"))


def test_an_installer_that_fails_on_a_full_disk_is_not_blamed_on_the_network(tmp_path, monkeypatch):
    def install(_):
        installs.run(["false"], otherwise="Check the network.")

    with pytest.raises(Failure, match="Check the network"):
        installs.ensure(tmp_path / "tool", install)
    monkeypatch.setattr(space, "FULL_MB", MORE_THAN_ANY_MB)
    with pytest.raises(Failure, match="tool is full: free some space"):
        installs.ensure(tmp_path / "tool", install)


def test_the_databases_are_not_started_on_a_full_disk(tmp_path):
    code = f"""
from arcade_ops import cli, toolchain
toolchain.space.FULL_MB = {MORE_THAN_ANY_MB}
cli.main()
"""
    refused = arcade("seed", "--data", tmp_path, command=[sys.executable, "-c", code])
    (sentence,) = refused.stderr.splitlines()
    assert sentence.startswith(f"error: The disk that holds {tmp_path} has")
    assert (refused.returncode, [file.name for file in tmp_path.iterdir()]) == (1, ["lock"])


@pytest.mark.full_only
def test_a_backup_that_does_not_fit_is_named_and_leaves_nothing(clean_databases, tmp_path):
    (tmp_path / "arcade.gz.partial").symlink_to("/dev/full")
    with pytest.raises(Failure, match=r"arcade\.gz is full: free some space"):
        backup.save(tmp_path / "arcade.gz")
    assert list(tmp_path.iterdir()) == []


def test_a_restore_is_not_begun_on_a_full_disk(clean_databases, tmp_path, monkeypatch):
    backup.save(tmp_path / "arcade.gz")
    monkeypatch.setattr(space, "FULL_MB", MORE_THAN_ANY_MB)
    with pytest.raises(Failure, match="MB free, and this needs"):
        restoring.restore(tmp_path / "arcade.gz", tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["arcade.gz"]


def test_any_other_write_that_does_not_fit_is_a_sentence():
    with pytest.raises(SystemExit, match=r"^error: The disk is full: free"), reported():
        Path("/dev/full").write_text("more")


def test_a_full_table_is_a_503_and_reads_go_on(servers):
    with backend.scratch_databases(servers):
        backend.migrate()
        mysql.execute("CREATE TABLE tiny (a BINARY(200)) ENGINE MEMORY MAX_ROWS 1")
        rows = [[secrets.token_bytes(200)] for _ in range(2000)]
        with pytest.raises(Problem) as refusal:
            mysql.execute_many("INSERT INTO tiny (a) VALUES (%s)", rows)
        assert (refusal.value.status, refusal.value.code) == (503, "disk_full")
        assert mysql.column("SELECT COUNT(*) FROM players") == [0]


def test_writes_are_refused_while_the_disk_is_full_and_reads_are_not(
    clean_databases, tmp_path, monkeypatch
):
    app = backend.load_app()
    disk_watch.refuse_writes_when_full(app, tmp_path)
    with Client(app) as client:
        with monkeypatch.context() as patch:
            patch.setattr(space, "FULL_MB", MORE_THAN_ANY_MB)
            refused = client.http.post("/api/auth/guest")
            assert (refused.status_code, refused.json_body["code"]) == (503, "disk_full")
            assert client.http.get("/api/boards/dungeon").status_code == 200
            assert mysql.column("SELECT id FROM players") == []
        assert client.http.post("/api/auth/guest").status_code < 300


def test_the_terminal_hears_of_each_change_once_and_a_dead_server_waits_for_room(
    servers, tmp_path, monkeypatch, capsys
):
    def look_twice():
        own.revive()
        own.revive()
        return [line.partition(f"{tmp_path} ")[2] for line in capsys.readouterr().err.splitlines()]

    own = databases.Databases(tmp_path, {"ARCADE_MYSQL_URL": servers["ARCADE_MYSQL_URL"]})
    with own.claimed(), own.running(), backend.configured(own.urls):
        (server,) = own.servers
        monkeypatch.setattr(disk_watch, "LOW_MB", MORE_THAN_ANY_MB)
        (warning,) = look_twice()
        assert warning.startswith("is running low")

        with mongo.database() as database:
            database.kept.insert_one({"a": 1})
            least = {"indexBuildMinAvailableDiskSpaceMB": 8 * 1024 * 1024}
            database.client.admin.command({"setParameter": 1, **least})
        with pytest.raises(Problem, match="disk is full"), mongo.database() as database:
            database.kept.create_index("a")

        with monkeypatch.context() as patch:
            patch.setattr(space, "FULL_MB", MORE_THAN_ANY_MB)
            server.child.kill()
            server.child.wait()
            (full,) = look_twice()
            assert (full.startswith("is full"), server.exited()) == (True, True)
            patch.delenv("ARCADE_MONGO_URL")
            with (
                pytest.raises(Failure, match=f"{tmp_path} is full"),
                databases.reachable(tmp_path),
                mongo.database(deadline_s=0.1) as database,
            ):
                database.kept.find_one()
        assert look_twice()[0] == "has room again, and play goes on."
        backend.configure({})  # which forgets the outage
        with mongo.database() as database:
            assert database.kept.count_documents({}) == 1
    shutil.rmtree(tmp_path / "mongodb")
