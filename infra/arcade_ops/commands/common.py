"""Flags that several commands take, and reaching the databases that they point at."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from arcade_ops import settings
from arcade_ops.failure import Failure
from arcade_ops.local import backend
from arcade_ops.watch.terminal import harmless

if TYPE_CHECKING:
    from arcade_ops.deploy.stage import Stage
    from chalicelib.operations.requests import Request

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="Where data is kept: by default .arcade in a checkout, else your data folder.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
StageName = Annotated[str | None, typer.Option("--stage", help="Work on this deployment.")]
Region = Annotated[str | None, typer.Option(help="By default, that of your AWS configuration.")]
Reason = Annotated[str, typer.Option(help="What the player is told.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


def data_folder(chosen: Path | None) -> Path:
    return (chosen or settings.default_data_folder()).expanduser().resolve()


def check_target(stage: str | None, region: str | None, data: Path | None) -> None:
    """Refuse flags that point both at a deployment and at the local arcade."""
    if stage is not None and data:
        raise Failure("--data is for the local arcade, and --stage for a deployment.")
    if stage is None and region:
        raise Failure("--region is for a deployment. Name it with --stage.")


def print_rows(rows: list[dict[str, object]], as_json: bool) -> None:
    """Print a line for each row. For a person at a terminal, the columns are named and aligned."""
    cells = [[harmless(str(value)) for value in row.values()] for row in rows]
    if cells and sys.stdout.isatty():
        cells.insert(0, [name.replace("_", " ").upper() for name in rows[0]])
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        cells = [[*map(str.ljust, line, widths)] for line in cells]
    lines = ["  ".join(line).rstrip() for line in cells]
    print(json.dumps(rows) if as_json else "\n".join(lines) or "No results.")


@contextmanager
def on_aws(stage: str, region: str | None) -> Iterator["Stage"]:
    from arcade_ops.deploy.stage import Stage, aws_errors_as_failures

    with aws_errors_as_failures():
        yield Stage(stage, region)


@contextmanager
def locally(data: Path | None) -> Iterator[None]:
    backend.configure({})
    from arcade_ops.local import databases

    with databases.reachable(data_folder(data)) as urls:
        backend.configure(urls)
        yield


@contextmanager
def operating(
    stage: str | None, region: str | None, data: Path | None, *, may_create: bool = False
) -> Iterator[Callable[["Request"], Any]]:
    """Yield a way to perform operations: on the deployment if one is named, else locally."""
    check_target(stage, region, data)
    if stage is not None:
        with on_aws(stage, region) as deployment:
            yield deployment.perform
        return
    if not may_create:
        _require_arcade(data_folder(data))
    with locally(data):
        import msgspec

        from chalicelib.operations import audit, dispatch

        backend.migrate()
        by = audit.Actor(shell_login=settings.user_name())
        yield lambda request: msgspec.to_builtins(dispatch.perform(request, by))


def _require_arcade(folder: Path) -> None:
    """Refuse a mistyped folder, which would be given empty databases, and an empty backup."""
    backend.configure({})
    from arcade_ops.local import databases

    if not databases.exist(folder):
        raise Failure(
            f"No arcade has run on {folder}. Name its folder with --data, or a deployment with "
            "--stage. `arcade play` starts a new one."
        )
