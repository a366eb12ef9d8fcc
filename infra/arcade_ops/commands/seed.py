import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from arcade_ops.commands.common import Data, Json, Region, StageName, operating
from arcade_ops.local import backend


def seed(
    files: Annotated[
        list[Path] | None, typer.Argument(help="By default, all of the seed folder.")
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Validate, and change nothing.")] = False,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Validate game content, and load it locally or into a deployment."""
    if stage is None:
        backend.configure({})
    import msgspec

    from arcade_ops.admin import seeding
    from chalicelib.operations.requests import Migrate

    batch = seeding.check(files or [])
    for checked in batch:
        for warning in seeding.abridged(checked.findings.warnings):
            print(f"warning: {warning}", file=sys.stderr)
    seeding.refuse_mistakes(batch)
    if not check:
        with operating(stage, region, data) as perform:
            perform(Migrate())
            perform(seeding.request(files or []))

    if as_json:
        report = {c.kind.name: {"version": c.version, "content": c.content} for c in batch}
        print(json.dumps(msgspec.to_builtins(report)))
        return
    for checked in batch:
        summary = checked.kind.describe(checked.content)
        print(f"{'Checked' if check else 'Loaded'} {summary}, version {checked.version}")
