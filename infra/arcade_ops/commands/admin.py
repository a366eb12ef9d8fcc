import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer
from rich.console import Console
from rich.table import Table

from arcade_ops.commands import arcade_settings, common
from arcade_ops.commands.common import Data, Json, Region, StageName, Yes, operating
from arcade_ops.failure import Failure
from chalicelib.operations import requests

if TYPE_CHECKING:
    from arcade_ops.admin.stage_backups import StageBackups

admin = typer.Typer(help="Look after players, scores, creations and data.", no_args_is_help=True)

Who = Annotated[str, typer.Argument(help="A nickname; for a guest, the id of one of their runs.")]
Reason = Annotated[str, typer.Option(help="What the player is told.")]
Creation = Annotated[str, typer.Argument(help="An id from reports, or from a creation's link.")]
Kept = Annotated[
    str | None,
    typer.Option("--from", metavar="NAME", help="Use one that `arcade admin backups` lists."),
]


@admin.command()
def grant(
    nickname: str,
    moderator: Annotated[bool, typer.Option("--moderator", help="Make a moderator.")] = False,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
) -> None:
    """Make a player an owner, who can run the arcade from /console."""
    with operating(stage, region, data) as perform:
        name = perform(requests.Grant(nickname, "moderator" if moderator else "owner"))
    print(f"{name} is {'a moderator' if moderator else 'an owner'}, and can open /console.")


@admin.command()
def revoke(
    nickname: str,
    force: Annotated[bool, typer.Option("--force", help="Even from the last owner.")] = False,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
) -> None:
    """Take the role away from an owner or a moderator."""
    with operating(stage, region, data) as perform:
        print(f"{perform(requests.Revoke(nickname, force))} has no role now.")


@admin.command()
def staff(
    stage: StageName = None, region: Region = None, data: Data = None, as_json: Json = False
) -> None:
    """List the owners and moderators."""
    with operating(stage, region, data) as perform:
        _list(perform(requests.ListStaff()), as_json)


@admin.command()
def ban(
    who: Who,
    reason: Reason = "",
    until: Annotated[
        datetime | None,
        typer.Option(
            formats=["%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M"],
            metavar="DATE",
            help="When it ends by itself, in UTC: 2031-05-01, or '2031-05-01 18:00'.",
        ),
    ] = None,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
) -> None:
    """Take a player off every ranking, and stop them playing."""
    request = requests.Ban(who, True, reason=reason, until=until and until.replace(tzinfo=UTC))
    with operating(stage, region, data) as perform:
        print(f"Banned {perform(request)}.")


@admin.command()
def rename(
    who: Who,
    nickname: Annotated[str | None, typer.Argument(help="By default, one is drawn.")] = None,
    reason: Reason = "",
    harmless: Annotated[
        bool, typer.Option("--not-offensive", help="Let links follow, and the player take it back.")
    ] = False,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
) -> None:
    """Take a player's nickname away, and give them another."""
    request = requests.Rename(who, nickname, offensive=not harmless, reason=reason)
    with operating(stage, region, data) as perform:
        print(f"Renamed to {perform(request)}.")


@admin.command()
def reset_link(who: Who, stage: StageName = None, region: Region = None, data: Data = None) -> None:
    """Print a link with which a player whom mail cannot reach chooses a new password."""
    with operating(stage, region, data) as perform:
        link = perform(requests.ResetLink(who))["link"]
    where = " Put the arcade's address before it." if link.startswith("/") else ""
    print(f"{link}\nIt works once, within an hour.{where}")


@admin.command()
def unban(who: Who, stage: StageName = None, region: Region = None, data: Data = None) -> None:
    """Lift a ban, which puts the player's scores back."""
    with operating(stage, region, data) as perform:
        print(f"Unbanned {perform(requests.Ban(who, banned=False))}.")


@admin.command()
def scores(
    who: Who,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """List a player's best hundred results, with their run ids."""
    with operating(stage, region, data) as perform:
        _list(perform(requests.ListScores(who)), as_json)


@admin.command()
def held(
    stage: StageName = None, region: Region = None, data: Data = None, as_json: Json = False
) -> None:
    """List the runs held for their timing. Settle each with release or remove-score."""
    with operating(stage, region, data) as perform:
        _list(perform(requests.ListHeld()), as_json)


@admin.command()
def release(run: str, stage: StageName = None, region: Region = None, data: Data = None) -> None:
    """Put a held run on the rankings."""
    with operating(stage, region, data) as perform:
        perform(requests.Release(run))
    print("Released.")


def _list(found: list[dict[str, object]], as_json: bool) -> None:
    lines = ["  ".join(map(str, result.values())) for result in found]
    print(json.dumps(found) if as_json else "\n".join(lines) or "No results.")


@admin.command()
def remove_score(
    run: str, stage: StageName = None, region: Region = None, data: Data = None
) -> None:
    """Take one score off the rankings. The player's next best takes its place."""
    with operating(stage, region, data) as perform:
        perform(requests.RemoveScore(run))
    print("Removed.")


@admin.command()
def reports(
    hidden: Annotated[bool, typer.Option("--hidden", help="List what is hidden instead.")] = False,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """List the creations, clubs and names that are reported. Use hide, retitle or dismiss."""
    with operating(stage, region, data) as perform:
        _list(perform(requests.ListReports(hidden)), as_json)


@admin.command()
def hide(
    creation: Creation,
    reason: Annotated[str, typer.Option(help="What its author is told.")] = "It broke the rules.",
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
) -> None:
    """Hide a creation from all but its author, or a name behind a neutral one."""
    with operating(stage, region, data) as perform:
        print(f"Hidden. Reports closed: {perform(requests.Hide(creation, reason))}.")


@admin.command()
def feature(
    creation: Creation, stage: StageName = None, region: Region = None, data: Data = None
) -> None:
    """Put a listed creation in the hall."""
    with operating(stage, region, data) as perform:
        print(f"The hall features {perform(requests.Feature(creation))}.")


@admin.command()
def unfeature(
    creation: Creation, stage: StageName = None, region: Region = None, data: Data = None
) -> None:
    """Take a creation out of the hall."""
    with operating(stage, region, data) as perform:
        print(f"The hall does not feature {perform(requests.Unfeature(creation))} now.")


@admin.command()
def featured(
    stage: StageName = None, region: Region = None, data: Data = None, as_json: Json = False
) -> None:
    """List the creations that have a place in the hall."""
    with operating(stage, region, data) as perform:
        found = perform(requests.ListFeatured())
    rows = [
        {key: each["creation"][key] for key in ("id", "kind", "title", "author")}
        | {"state": each["obstacle"] or "Shown."}
        for each in found
    ]
    _list(rows, as_json)


@admin.command()
def unhide(
    creation: Creation, stage: StageName = None, region: Region = None, data: Data = None
) -> None:
    """Put a hidden creation or name back as it was."""
    with operating(stage, region, data) as perform:
        perform(requests.Unhide(creation))
    print("No longer hidden.")


@admin.command()
def retitle(
    creation: Creation,
    name: str,
    reason: Reason = "",
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
) -> None:
    """Change a creation's title or a reported name, and close its reports."""
    with operating(stage, region, data) as perform:
        print(f"Renamed. Reports closed: {perform(requests.Retitle(creation, name, reason))}.")


@admin.command()
def dismiss(
    creation: Creation, stage: StageName = None, region: Region = None, data: Data = None
) -> None:
    """Close a thing's reports, and leave it as it is."""
    with operating(stage, region, data) as perform:
        print(f"Reports closed: {perform(requests.DismissReports(creation))}.")


@admin.command()
def rebuild_boards(stage: StageName = None, region: Region = None, data: Data = None) -> None:
    """Work out every leaderboard again from the results. Do it while nobody is playing."""
    with operating(stage, region, data) as perform:
        print(f"Rebuilt the boards for {perform(requests.RebuildBoards())} players.")


admin.command()(arcade_settings.settings)


@admin.command()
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


@admin.command()
def rotate_password(stage: Annotated[str, typer.Option()], region: Region = None) -> None:
    """Give a deployment's MySQL user a new password. The functions pick it up by themselves."""
    with common.on_aws(stage, region) as target:
        login = json.loads(target.secret("AppSecret") or "{}")
        target.set_secret("AppSecret", json.dumps(login | {"password": secrets.token_hex(16)}))
        target.perform(requests.Migrate())
    print("Rotated.")


@admin.command()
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


@contextmanager
def _as_they_are(
    stage: str | None, region: str | None, data: Path | None
) -> Iterator[Callable[[requests.Request], Any]]:
    """Do as `operating` does, but without migrating the local databases first."""
    if stage is not None:
        with operating(stage, region, data) as perform:
            yield perform
        return
    with common.locally(data):
        from chalicelib.operations import dispatch

        yield lambda request: msgspec.to_builtins(dispatch.perform(request))


@admin.command()
def backup(
    file: Annotated[Path, typer.Argument(help="A new file.")],
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    kept: Kept = None,
) -> None:
    """Write both databases to one file. The arcade may be running."""
    _check_target(stage, data, kept)
    if file.exists():
        raise Failure(f"{file} exists already. Choose another name.")
    if stage is not None:
        with _backups_of(stage, region) as backups:
            count = backups.save(file) if kept is None else backups.download(kept, file)
    else:
        with operating(None, None, data):
            from arcade_ops.admin.backup import save

            count = save(file)
    print(f"Saved {count:,} rows and documents to {file}.")


@admin.command("backups")
def list_backups(
    stage: Annotated[str, typer.Option(help="The deployment whose backups to list.")],
    region: Region = None,
    as_json: Json = False,
) -> None:
    """List a deployment's nightly backups, and what it saved before restores."""
    with _backups_of(stage, region) as backups:
        found = backups.listed()
    table = Table("name", "started", "rows and documents", "bytes", "state", box=None)
    table.columns[0].no_wrap = True
    for each in found:
        table.add_row(*(f"{v:,}" if isinstance(v, int) else str(v) for v in each.values()))
    if as_json:
        print(json.dumps(found))
    else:
        Console().print(table if found else "No backups yet. One is made each night at 03:00 UTC.")


@admin.command()
def restore(
    file: Annotated[Path | None, typer.Argument(help="A backup of any arcade.")] = None,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    kept: Kept = None,
    yes: Yes = False,
) -> None:
    """Replace both databases with a backup, first saving what they hold."""
    _check_target(stage, data, kept)
    if (file is None) == (kept is None):
        raise Failure("Name one backup: a FILE, or with --stage, --from NAME.")
    if not yes:
        where = "" if stage is None else f" of stage {stage}"
        typer.confirm(f"This replaces every account and score{where}. Go on?", abort=True)
    if stage is not None:
        with _backups_of(stage, region) as backups:
            backups.restore_file(file) if file else backups.restore_kept(str(kept))
    elif file:
        with common.locally(data):
            from arcade_ops.admin.restoring import restore

            restore(file, common.data_folder(data))
    print("Restored.")


@admin.command()
def undo_restore(
    stage: StageName = None, region: Region = None, data: Data = None, yes: Yes = False
) -> None:
    """Go back to what the databases held before a restore that did not finish."""
    _check_target(stage, data)
    if not yes:
        typer.confirm(
            "This gives up the restore, and puts back the earlier data. Go on?", abort=True
        )
    if stage is not None:
        with _backups_of(stage, region) as backups:
            backups.undo()
    else:
        with common.locally(data):
            from arcade_ops.admin.restoring import undo

            undo()
    print("The data is as it was before the restore.")


def _check_target(stage: str | None, data: Path | None, kept: str | None = None) -> None:
    if stage is not None and data:
        raise Failure("--data is for the local arcade, and --stage for a deployment.")
    if stage is None and kept is not None:
        raise Failure("--from names one of a deployment's backups, and so needs --stage.")


@contextmanager
def _backups_of(stage: str, region: str | None) -> Iterator["StageBackups"]:
    with common.on_aws(stage, region) as target:
        from arcade_ops.admin.stage_backups import StageBackups

        yield StageBackups(target)
