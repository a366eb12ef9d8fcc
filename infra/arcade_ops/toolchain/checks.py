"""`arcade test`: every check, each run even if an earlier one failed."""

import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console

from arcade_ops import project
from arcade_ops.failure import Failure
from arcade_ops.toolchain import bootstrap, conda, website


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
    checks: list[tuple[str, Path, Sequence[str | Path]]] = [
        ("ruff", root, [python, "-m", "ruff", "check", "."]),
        ("ruff format", root, [python, "-m", "ruff", "format", "--check", "."]),
        ("mypy", root, [python, "-m", "mypy"]),
        ("import-linter", root, [python.with_name("lint-imports")]),
        ("Biome", root, [node / "biome", "ci", "--error-on-warnings", "."]),
        ("tsc", site, [node / "tsc"]),
        ("Vitest", site, [node / "vitest", "run"]),
        ("pytest", root, [python, "-m", *pytest]),
    ]

    console = Console(highlight=False)
    failed = []
    for name, folder, command in checks:
        console.rule(name, align="left")
        started = time.monotonic()
        passed = subprocess.run(command, cwd=folder, env=environment).returncode == 0
        verdict = "[green]ok[/]" if passed else "[red]FAILED[/]"
        console.print(f"{name}: {verdict} ({time.monotonic() - started:.0f} s)")
        if not passed:
            failed.append(name)
    if failed:
        raise Failure(f"These checks failed: {', '.join(failed)}.")
