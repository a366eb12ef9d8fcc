import json
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from arcade_ops import project, settings
from arcade_ops.commands.common import Data, Json, data_folder
from arcade_ops.failure import Failure
from arcade_ops.local import backend
from arcade_ops.toolchain import bootstrap, installs
from chalicelib import settings as api_settings

Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")]
Browser = Annotated[bool, typer.Option(help="Open the arcade in your browser.")]
Host = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        help="Serve a room, unencrypted, on this IP address of the machine's, or 0.0.0.0 for all.",
    ),
]


def play(port: Port = 8000, data: Data = None, browser: Browser = True, host: Host = None) -> None:
    """Install what is missing, start the databases, and serve the arcade on one port."""
    backend.configure({})
    from arcade_ops.local import addresses

    address = None if host is None else addresses.chosen(host)
    _check_mail("shown below" if address is None else "written to a file")
    from arcade_ops.local.play import play

    play(port, data_folder(data), host=address, open_browser=browser)


def dev(port: Port = 8000, data: Data = None, browser: Browser = True) -> None:
    """Serve the arcade as play does, reloading Python, content and the site on save."""
    root = _checkout("dev")
    backend.configure({})
    _check_mail("shown below")
    from arcade_ops.local.dev import dev

    dev(root, port, data_folder(data), open_browser=browser)


def _check_mail(instead: str) -> None:
    """Judge the operator's own sender, before the terminal's takes its place."""
    from chalicelib.accounts import mail

    if sender := api_settings.current().mail_from:
        mail.check_sender(sender)
        installs.announce(f"ARCADE_MAIL_FROM is for SES. Here, mail is {instead} and is not sent")


def new_game(
    name: Annotated[str, typer.Argument(help="Its id and address, such as pearl-diver.")],
) -> None:
    """Write a small, playable game with a board and tests, to grow into your own."""
    root = _checkout("new-game")
    backend.configure({})
    from arcade_ops.new_game.writing import write_game

    for path in write_game(root, name):
        print(f"  {path}")
    print(f"Play it at /{name} under ./arcade dev, and check it with ./arcade test.")


def _checkout(command: str) -> Path:
    if root := settings.checkout():
        return root
    raise Failure(
        f"`arcade {command}` works on the source, and this arcade was installed as a package. "
        f"Clone the repository, and run ./arcade {command} there."
    )


def check_everything(
    context: typer.Context,
    full: Annotated[
        bool, typer.Option("--full", help="Add Firefox, WebKit and the long simulations.")
    ] = False,
    quick: Annotated[
        bool, typer.Option("--quick", help="Only linters and unit tests: no servers or browser.")
    ] = False,
) -> None:
    """Run every check on throwaway databases. Other arguments go to pytest."""
    if full and quick:
        raise Failure("Choose one of --quick and --full.")
    from arcade_ops.toolchain.checks import run_all

    run_all(context.args, full=full, quick=quick)


def bench(
    entries: Annotated[int, typer.Option(min=10_000, help="The size of the board.")] = 1_000_000,
    only: Annotated[
        list[str] | None, typer.Option(metavar="PART", help="A part to run alone, such as load.")
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            exists=True,
            file_okay=False,
            help="Another checkout, to compare over HTTP.",
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Measure speed against its targets, on throwaway databases."""
    # It needs moto, a browser and the framework that it is compared with, as the tests do.
    command = [str(bootstrap.locked_python("test")), "-m", "arcade_ops.bench"]
    other = str(against) if against else None
    asked = json.dumps(
        {"entries": entries, "only": only or [], "as_json": as_json, "against": other}
    )
    done = subprocess.run([*command, asked], env=bootstrap.source_environment(project.root()))
    raise typer.Exit(done.returncode)
