import os
import pty
import re
import subprocess
import sys
import tomllib

import pytest
import typer
from typer.testing import CliRunner

from arcade_ops import cli, project, settings, version
from arcade_ops.commands.common import print_rows
from arcade_ops.failure import Failure
from arcade_ops.toolchain import conda, install_log, installs
from tests.support.commands import arcade, environment, in_process, without_network

PYTHON_TYPE = re.compile(r"<[\w\[\], |.]+>|\b(bool|str|int|float|None|TEXT|INTEGER)\b|x[<>]=")


def every_command(command, path=()):
    yield path
    for name, inner in getattr(command, "commands", {}).items():
        yield from every_command(inner, (*path, name))


def help_of(*path, flag="-h"):
    shown = CliRunner().invoke(cli.commands, [*path, flag], prog_name="arcade")
    assert shown.exit_code == 0, shown.output
    return shown.output


@pytest.mark.parametrize(
    "path", [*every_command(typer.main.get_command(cli.commands))], ids=" ".join
)
def test_help_answers_to_h_and_shows_no_python_types(path):
    shown = help_of(*path)
    assert " ".join(["Usage: arcade", *path]) in shown
    assert not PYTHON_TYPE.search(shown)


def test_help_names_what_a_flag_takes():
    assert re.search(r"--port +N .*--data +DIR ", help_of("play", flag="--help"), re.S)
    assert re.search(r"--stage +NAME .*--region +REGION ", help_of("seed"), re.S)


@pytest.mark.parametrize("words", [["backup", "out.gz"], ["grant", "Ada"]], ids=" ".join)
def test_a_mistyped_data_folder_is_not_made_into_an_empty_arcade(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("ARCADE_MYSQL_URL", "ARCADE_MONGO_URL"):
        monkeypatch.delenv(name, raising=False)
    refused = in_process("admin", *words, "--data", "mistyped")
    assert "No arcade has run on" in str(refused.exception)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "words", ["admin restore x.gz", "admin undo-restore", "admin pair", "admin ban Ada"]
)
def test_a_region_without_its_stage_does_not_fall_on_the_local_arcade(words):
    refused = in_process(*words.split(), "--region", "eu-west-1")
    assert "Name it with --stage" in str(refused.exception)


def test_a_list_names_its_columns_at_a_terminal_and_not_in_a_pipe(capsys, monkeypatch):
    staff = [{"nickname": "Ada", "role": "moderator", "banned": False}]
    print_rows(staff, as_json=False)
    assert capsys.readouterr().out == "Ada  moderator  False\n"
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_rows(staff, as_json=False)
    assert capsys.readouterr().out == "NICKNAME  ROLE       BANNED\nAda       moderator  False\n"


def test_the_version_is_shown_without_installing_anything(tmp_path):
    number = tomllib.loads((project.root() / "pyproject.toml").read_text())["project"]["version"]
    launcher = [sys.executable, project.root() / "arcade"]
    shown = arcade("--version", command=launcher, ARCADE_CACHE_DIR=tmp_path, **without_network())
    assert shown.stdout.startswith(f"arcade {number}")
    assert shown.stdout == help_of(flag="--version")
    assert not list(tmp_path.iterdir())


def test_the_version_of_a_clone_names_its_commit_and_says_if_it_was_edited(tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "checkout", lambda: tmp_path)
    (tmp_path / "pyproject.toml").write_text('version = "1.2.3"\n')
    (tmp_path / ".chalice").mkdir()
    (tmp_path / ".chalice/config.json").write_text("{}")
    assert version.current() == "1.2.3"
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "test"]):
        subprocess.run(["git", *step], cwd=tmp_path, capture_output=True, check=True)
    (tmp_path / ".chalice/config.json").write_text("a deploy wrote this")
    assert re.fullmatch(r"1\.2\.3\+[0-9a-f]{7}", version.current())
    (tmp_path / "pyproject.toml").write_text('version = "1.2.4"\n')
    assert re.fullmatch(r"1\.2\.4\+[0-9a-f]{7}\.dirty", version.current())


def test_an_installer_is_quiet_until_it_fails(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("ARCADE_CACHE_DIR", str(tmp_path))
    installs.run(["sh", "-c", "echo fine; echo a warning >&2"], otherwise="")
    assert capfd.readouterr() == ("", "")

    with pytest.raises(Failure, match="Try again") as failure:
        installs.run(["sh", "-c", r"seq 300; printf 'no \377' >&2; exit 1"], otherwise="Try again.")
    assert capfd.readouterr().err.splitlines() == [*map(str, range(1, 301)), "no \ufffd"]
    (log,) = tmp_path.glob("logs/*")
    assert str(log) in str(failure.value)
    assert re.search(rb"\nfine\na warning\n.*\n300\n", log.read_bytes(), re.S)


def test_the_longest_step_has_its_line_outside_the_log(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("ARCADE_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(installs, "run", lambda *_, **__: None)
    conda.install()
    assert "Installing Python, Node, MySQL and MongoDB" in capfd.readouterr().err


def test_only_the_newest_install_logs_are_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("ARCADE_CACHE_DIR", str(tmp_path))
    (tmp_path / "logs").mkdir()
    for age in range(30):
        (old := tmp_path / f"logs/install-{age}.log").touch()
        os.utime(old, (0, 1000 - age))
    installs.run(["true"], otherwise="")
    kept = {log.name for log in tmp_path.glob("logs/*")}
    assert len(kept) == install_log.LOGS_KEPT
    assert ("install-0.log" in kept, "install-29.log" in kept) == (True, False)


def test_a_terminal_sees_one_line_while_an_installer_works(tmp_path):
    code = """from arcade_ops.toolchain import installs
installs.run(["sh", "-c", "echo first; echo unpacking; timeout 20 cat gate"], otherwise="")"""
    os.mkfifo(tmp_path / "gate")
    screen, terminal = pty.openpty()
    variables = environment(ARCADE_CACHE_DIR=tmp_path, TERM="xterm")
    with subprocess.Popen(
        [sys.executable, "-c", code], stderr=terminal, env=variables, cwd=tmp_path
    ):
        os.close(terminal)
        seen = b""
        while b" s  unpacking" not in seen:
            seen += os.read(screen, 1000)
        (tmp_path / "gate").write_text("\n")
    os.close(screen)
    assert b"\n" not in seen
