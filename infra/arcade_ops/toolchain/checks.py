"""`arcade test`: every check, each run even if an earlier one failed."""

import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rich.console import Console

from arcade_ops import project
from arcade_ops.failure import Failure
from arcade_ops.toolchain import bootstrap, conda, website

Command = Sequence[str | Path]


def run_all(pytest_arguments: Sequence[str], *, full: bool, quick: bool) -> None:
    root, site = project.root(), website.folder()
    python = bootstrap.locked_python("test")
    website.install_packages()
    environment = bootstrap.source_environment(root)
    environment["PATH"] = conda.node_environment()["PATH"]
    node = site / "node_modules/.bin"
    # Each process has its own database servers. `testpaths` puts the slowest files first.
    in_parallel = ["--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder"]
    if quick:
        in_parallel = [
            "--numprocesses=2",
            "--dist=worksteal",
            "--override-ini=testpaths=tests/unit",
        ]
    pytest = ["pytest", *in_parallel, *(["--full"] if full else []), *pytest_arguments]
    checks: list[tuple[str, Path, Command]] = [
        ("ruff", root, [python, "-m", "ruff", "check", "."]),
        ("ruff format", root, [python, "-m", "ruff", "format", "--check", "."]),
        ("mypy", root, [python, "-m", "mypy"]),
        ("import-linter", root, [python.with_name("lint-imports")]),
        ("Biome", root, [node / "biome", "ci", "--error-on-warnings", "."]),
        ("tsc", site, [node / "tsc"]),
        ("tsc, worker", site, [node / "tsc", "--project", "src/worker"]),
        ("Vitest", site, [node / "vitest", "run"]),
    ]
    console = Console(highlight=False)

    def run(name: str, folder: Path, command: Command, output: int | None) -> bool:
        started = time.monotonic()
        done = subprocess.run(
            command, cwd=folder, env=environment, stdout=output, stderr=subprocess.STDOUT, text=True
        )
        verdict = "[red]FAILED[/]" if done.returncode else "[green]ok[/]"
        with console:  # which prints all of it together
            console.out(done.stdout or "", end="")
            console.print(f"{name}: {verdict} ({time.monotonic() - started:.0f} s)")
        return done.returncode == 0

    with ThreadPoolExecutor(2) as threads:
        running = {
            name: threads.submit(run, name, folder, command, output=subprocess.PIPE)
            for name, folder, command in checks
        }
    passed = {name: check.result() for name, check in running.items()}
    console.rule("pytest", align="left")
    passed["pytest"] = run("pytest", root, [python, "-m", *pytest], output=None)
    if failed := [name for name in passed if not passed[name]]:
        raise Failure(f"These checks failed: {', '.join(failed)}.")
