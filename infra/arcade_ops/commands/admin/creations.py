"""What players have made or named: reports of it, and its place in the hall."""

from typing import Annotated

import typer

from arcade_ops.commands.common import Data, Json, Reason, Region, StageName, operating, print_rows
from chalicelib.operations import requests

Creation = Annotated[str, typer.Argument(help="An id from reports, or from a creation's link.")]


def reports(
    hidden: Annotated[bool, typer.Option("--hidden", help="List what is hidden instead.")] = False,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """List the creations, clubs and names that are reported. Use hide, retitle or dismiss."""
    with operating(stage, region, data) as perform:
        print_rows(perform(requests.ListReports(hidden)), as_json)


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


def unhide(
    creation: Creation, stage: StageName = None, region: Region = None, data: Data = None
) -> None:
    """Put a hidden creation or name back as it was."""
    with operating(stage, region, data) as perform:
        perform(requests.Unhide(creation))
    print("No longer hidden.")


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


def dismiss(
    creation: Creation, stage: StageName = None, region: Region = None, data: Data = None
) -> None:
    """Close a thing's reports, and leave it as it is."""
    with operating(stage, region, data) as perform:
        print(f"Reports closed: {perform(requests.DismissReports(creation))}.")


def feature(
    creation: Creation, stage: StageName = None, region: Region = None, data: Data = None
) -> None:
    """Put a listed creation in the hall."""
    with operating(stage, region, data) as perform:
        print(f"The hall features {perform(requests.Feature(creation))}.")


def unfeature(
    creation: Creation, stage: StageName = None, region: Region = None, data: Data = None
) -> None:
    """Take a creation out of the hall."""
    with operating(stage, region, data) as perform:
        print(f"The hall does not feature {perform(requests.Unfeature(creation))} now.")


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
    print_rows(rows, as_json)
