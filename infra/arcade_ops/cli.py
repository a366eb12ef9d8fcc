"""The `arcade` command."""

import io
import sys

import typer

from arcade_ops.commands import admin, deploy, local, seed
from arcade_ops.failure import reported
from arcade_ops.local import backend

PASSES_ARGUMENTS_ON = {"allow_extra_args": True, "ignore_unknown_options": True}

commands = typer.Typer(
    help="Run, test, deploy and look after Lambda Arcade.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
commands.command()(local.play)
commands.command()(local.dev)
commands.command()(local.new_game)
commands.command("test", context_settings=PASSES_ARGUMENTS_ON)(local.check_everything)
commands.command()(seed.seed)
commands.command()(deploy.deploy)
commands.command()(deploy.destroy)
commands.command()(local.bench)
commands.add_typer(admin.admin, name="admin")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name or a path must not crash an ASCII locale
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    with reported(), backend.problems_as_failures():
        commands(prog_name="arcade")
