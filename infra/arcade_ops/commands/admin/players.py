"""Staff, players and their scores."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from arcade_ops.commands.common import Data, Json, Reason, Region, StageName, operating, print_rows
from chalicelib.operations import requests

Who = Annotated[str, typer.Argument(help="A nickname; for a guest, the id of one of their runs.")]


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


def staff(
    stage: StageName = None, region: Region = None, data: Data = None, as_json: Json = False
) -> None:
    """List the owners and moderators."""
    with operating(stage, region, data) as perform:
        print_rows(perform(requests.ListStaff()), as_json)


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


def unban(who: Who, stage: StageName = None, region: Region = None, data: Data = None) -> None:
    """Lift a ban, which puts the player's scores back."""
    with operating(stage, region, data) as perform:
        print(f"Unbanned {perform(requests.Ban(who, banned=False))}.")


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


def reset_link(who: Who, stage: StageName = None, region: Region = None, data: Data = None) -> None:
    """Print a link with which a player whom mail cannot reach chooses a new password."""
    with operating(stage, region, data) as perform:
        link = perform(requests.ResetLink(who))["link"]
    where = " Put the arcade's address before it." if link.startswith("/") else ""
    print(f"{link}\nIt works once, within an hour.{where}")


def scores(
    who: Who,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """List a player's best hundred results, with their run ids."""
    with operating(stage, region, data) as perform:
        print_rows(perform(requests.ListScores(who)), as_json)


def remove_score(
    run: str, stage: StageName = None, region: Region = None, data: Data = None
) -> None:
    """Take one score off the rankings. The player's next best takes its place."""
    with operating(stage, region, data) as perform:
        perform(requests.RemoveScore(run))
    print("Removed.")


def held(
    stage: StageName = None, region: Region = None, data: Data = None, as_json: Json = False
) -> None:
    """List the runs held for their timing. Settle each with release or remove-score."""
    with operating(stage, region, data) as perform:
        print_rows(perform(requests.ListHeld()), as_json)


def release(run: str, stage: StageName = None, region: Region = None, data: Data = None) -> None:
    """Put a held run on the rankings."""
    with operating(stage, region, data) as perform:
        perform(requests.Release(run))
    print("Released.")


def rebuild_boards(stage: StageName = None, region: Region = None, data: Data = None) -> None:
    """Work out every leaderboard again from the results. Do it while nobody is playing."""
    with operating(stage, region, data) as perform:
        count = perform(requests.RebuildBoards())
    print(f"Rebuilt the boards for {count} {'player' if count == 1 else 'players'}.")
