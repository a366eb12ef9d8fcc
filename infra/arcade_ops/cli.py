"""The command line. Each command imports what it needs, so that help is instant."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from arcade_ops import backend, settings
from arcade_ops.failure import reported

commands = typer.Typer(
    help="Run, test and look after Lambda Arcade.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="Where data is kept: by default .arcade in a checkout, else your data folder.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def data_folder(chosen: Path | None) -> Path:
    return (chosen or settings.default_data_folder()).expanduser().resolve()


@commands.command()
def play(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: Data = None,
    browser: Annotated[bool, typer.Option(help="Open the arcade in your browser.")] = True,
) -> None:
    """Install what is missing, start the databases, and serve the arcade on one port."""
    backend.configure({})
    from arcade_ops.play import play

    play(port, data_folder(data), open_browser=browser)


@commands.command(
    "test", context_settings={"allow_extra_args": True, "ignore_unknown_options": True}
)
def check_everything(
    context: typer.Context,
    full: Annotated[bool, typer.Option("--full", help="Run the long simulations whole.")] = False,
) -> None:
    """Run every check on throwaway databases. Other arguments go to pytest."""
    from arcade_ops.checks import run_all

    run_all(context.args, full=full)


@commands.command()
def seed(
    files: Annotated[
        list[Path] | None, typer.Argument(help="By default, all of the seed folder.")
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Validate, and change nothing.")] = False,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Validate game content, migrate the databases, and load it."""
    backend.configure({})
    import msgspec

    from arcade_ops import databases, seeding
    from chalicelib.content import kinds

    batch = seeding.check(files or [])
    for checked in batch:
        for warning in seeding.abridged(checked.findings.warnings):
            print(f"warning: {warning}", file=sys.stderr)
    seeding.refuse_mistakes(batch)
    if not check:
        with databases.reachable(data_folder(data)) as urls:
            backend.configure(urls)
            backend.migrate()
            kinds.load(batch, from_seed_folder=not files)

    if as_json:
        report = {c.kind.name: {"version": c.version, "content": c.content} for c in batch}
        print(json.dumps(msgspec.to_builtins(report)))
        return
    for checked in batch:
        summary = checked.kind.describe(checked.content)
        print(f"{'Checked' if check else 'Loaded'} {summary}, version {checked.version}")


@commands.command()
def bench(
    entries: Annotated[int, typer.Option(min=1000, help="The size of the board.")] = 1_000_000,
    as_json: Json = False,
) -> None:
    """Measure speed against its targets, on throwaway databases."""
    backend.configure({})
    from arcade_ops.bench import report

    report.run(entries, as_json=as_json)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name or a path must not crash an ASCII locale
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    with reported(), backend.problems_as_failures():
        commands(prog_name="arcade")
