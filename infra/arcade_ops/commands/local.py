import json
import subprocess
from typing import Annotated

import typer

from arcade_ops import project
from arcade_ops.commands.common import Data, Json, data_folder
from arcade_ops.local import backend
from arcade_ops.toolchain import bootstrap


def play(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: Data = None,
    browser: Annotated[bool, typer.Option(help="Open the arcade in your browser.")] = True,
) -> None:
    """Install what is missing, start the databases, and serve the arcade on one port."""
    backend.configure({})
    from arcade_ops.local.play import play

    play(port, data_folder(data), open_browser=browser)


def check_everything(
    context: typer.Context,
    full: Annotated[
        bool, typer.Option("--full", help="Add Firefox, WebKit and the long simulations.")
    ] = False,
) -> None:
    """Run every check on throwaway databases. Other arguments go to pytest."""
    from arcade_ops.toolchain.checks import run_all

    run_all(context.args, full=full)


def bench(
    entries: Annotated[int, typer.Option(min=10_000, help="The size of the board.")] = 1_000_000,
    only: Annotated[
        list[str] | None, typer.Option(help="A part to run alone, such as load.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Measure speed against its targets, on throwaway databases."""
    # It needs moto, a browser and the framework that it is compared with, as the tests do.
    command = [str(bootstrap.locked_python("test")), "-m", "arcade_ops.bench"]
    asked = json.dumps({"entries": entries, "only": only or [], "as_json": as_json})
    done = subprocess.run([*command, asked], env=bootstrap.source_environment(project.root()))
    raise typer.Exit(done.returncode)
