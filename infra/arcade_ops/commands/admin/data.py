"""The databases: their size, backups, pairing and password."""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer
from rich.console import Console
from rich.table import Table

from arcade_ops.commands import common
from arcade_ops.commands.common import (
    Data,
    Json,
    Region,
    StageName,
    Yes,
    operating,
)
from arcade_ops.failure import Failure
from chalicelib.operations import requests

if TYPE_CHECKING:
    from arcade_ops.admin.stage_backups import StageBackups

Kept = Annotated[
    str | None,
    typer.Option("--from", metavar="NAME", help="Use one that `arcade admin backups` lists."),
]


def usage(
    stage: StageName = None, region: Region = None, data: Data = None, as_json: Json = False
) -> None:
    """Show players, runs and storage."""
    with operating(stage, region, data) as perform:
        figures = perform(requests.Usage())
    table = Table(show_header=False)
    for name, value in figures.items():
        table.add_row(name.replace("_", " "), f"{value:,}")
    print(json.dumps(figures)) if as_json else Console().print(table)


def backup(
    file: Annotated[Path, typer.Argument(help="A new file.")],
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    kept: Kept = None,
) -> None:
    """Write both databases to one file. The arcade may be running."""
    _check_target(stage, region, data, kept)
    if file.exists():
        raise Failure(f"{file} exists already. Choose another name.")
    if stage is not None:
        with _backups_of(stage, region) as bucket:
            count = bucket.save(file) if kept is None else bucket.download(kept, file)
    else:
        with operating(None, None, data):
            from arcade_ops.admin.backup import save

            count = save(file)
    print(f"Saved {count:,} rows and documents to {file}.")


def backups(
    stage: Annotated[str, typer.Option(help="The deployment whose backups to list.")],
    region: Region = None,
    as_json: Json = False,
) -> None:
    """List a deployment's nightly backups, and what it saved before restores."""
    with _backups_of(stage, region) as bucket:
        found = bucket.listed()
    table = Table("name", "started", "rows and documents", "bytes", "state", box=None)
    table.columns[0].no_wrap = True
    table.columns[1].overflow = "fold"
    for each in found:
        table.add_row(*(f"{v:,}" if isinstance(v, int) else str(v) for v in each.values()))
    if as_json:
        print(json.dumps(found))
    else:
        Console().print(table if found else "No backups yet. One is made each night at 03:00 UTC.")


def restore(
    file: Annotated[Path | None, typer.Argument(help="A backup of any arcade.")] = None,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    kept: Kept = None,
    yes: Yes = False,
) -> None:
    """Replace both databases with a backup, first saving what they hold."""
    _check_target(stage, region, data, kept)
    if (file is None) == (kept is None):
        raise Failure("Name one backup: a FILE, or with --stage, --from NAME.")
    if not yes:
        where = "" if stage is None else f" of stage {stage}"
        typer.confirm(f"This replaces every account and score{where}. Go on?", abort=True)
    if stage is not None:
        with _backups_of(stage, region) as bucket:
            bucket.restore_file(file) if file else bucket.restore_kept(str(kept))
    elif file:
        with common.locally(data):
            from arcade_ops.admin.restoring import restore

            restore(file, common.data_folder(data))
    print("Restored.")


def undo_restore(
    stage: StageName = None, region: Region = None, data: Data = None, yes: Yes = False
) -> None:
    """Go back to what the databases held before a restore that did not finish."""
    common.check_target(stage, region, data)
    if not yes:
        typer.confirm(
            "This gives up the restore, and puts back the earlier data. Go on?", abort=True
        )
    if stage is not None:
        with _backups_of(stage, region) as bucket:
            bucket.undo()
    else:
        with common.locally(data):
            from arcade_ops.admin.restoring import undo

            undo()
    print("The data is as it was before the restore.")


def pair(
    stage: StageName = None, region: Region = None, data: Data = None, yes: Yes = False
) -> None:
    """Declare that two databases belong together, although the arcade has refused them."""
    with _as_they_are(stage, region, data) as perform:
        found = perform(requests.Status())
        if error := found["mysql"]["error"] or found["mongodb"]["error"]:
            raise Failure(error)
        if found["pairing"] == "paired":
            print("These databases are a pair already.")
            return
        if found["pairing"] != "unpaired" and not yes:
            print(found["mismatch"] or "The two could not be compared, and may not be a pair.")
            typer.confirm("Any other arcade that uses either will close. Pair them?", abort=True)
        perform(requests.Pair())
    print(f"Paired MySQL {found['mysql']['address']} with MongoDB {found['mongodb']['address']}.")


def rotate_password(stage: Annotated[str, typer.Option()], region: Region = None) -> None:
    """Give a deployment's MySQL user a new password. The functions pick it up by themselves."""
    with common.on_aws(stage, region) as target:
        login = json.loads(target.secret("AppSecret") or "{}")
        target.set_secret("AppSecret", json.dumps(login | {"password": secrets.token_hex(16)}))
        target.perform(requests.Migrate())
    print("Rotated.")


@contextmanager
def _as_they_are(
    stage: str | None, region: str | None, data: Path | None
) -> Iterator[Callable[[requests.Request], Any]]:
    """Do as `operating` does, but without migrating the local databases first."""
    common.check_target(stage, region, data)
    if stage is not None:
        with operating(stage, region, data) as perform:
            yield perform
        return
    with common.locally(data):
        from chalicelib.operations import dispatch

        yield lambda request: msgspec.to_builtins(dispatch.perform(request))


def _check_target(
    stage: str | None, region: str | None, data: Path | None, kept: str | None
) -> None:
    common.check_target(stage, region, data)
    if stage is None and kept is not None:
        raise Failure("--from names one of a deployment's backups, and so needs --stage.")


@contextmanager
def _backups_of(stage: str, region: str | None) -> Iterator["StageBackups"]:
    with common.on_aws(stage, region) as target:
        from arcade_ops.admin.stage_backups import StageBackups

        yield StageBackups(target)
