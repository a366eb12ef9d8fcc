import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from arcade_ops.commands.common import Data, Json, Region, StageName, operating
from arcade_ops.failure import Failure
from arcade_ops.local import backend


def seed(
    files: Annotated[
        list[Path] | None, typer.Argument(help="By default, all of the seed folder.")
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Validate, and change nothing.")] = False,
    history: Annotated[
        bool, typer.Option("--history", help="List each kind's latest versions.")
    ] = False,
    back: Annotated[
        str | None, typer.Option(metavar="KIND", help="Go back a version of this kind.")
    ] = None,
    to: Annotated[
        str | None, typer.Option(metavar="VERSION", help="With --back, go to this version.")
    ] = None,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Validate game content, and load it locally or into a deployment."""
    if sum(map(bool, (files or check, history, back is not None))) > 1:
        raise Failure("--history and --back each stand alone, with no files and no --check.")
    if to is not None and back is None:
        raise Failure("--to needs --back KIND.")
    if stage is None:
        backend.configure({})
    import msgspec

    from arcade_ops.admin import content_history, seeding
    from chalicelib.content import review
    from chalicelib.operations.requests import Migrate

    if history or back is not None:
        with operating(stage, region, data) as perform:
            said = [] if back is None else [content_history.go_back(perform, back, to)]
            records = content_history.read(perform)
        lines = said or content_history.lines(records)
        print(json.dumps(msgspec.to_builtins(records)) if as_json else "\n".join(lines))
        return

    batch = seeding.check(files or [])
    for warning in review.of(batch).warnings:
        print(f"warning: {warning}", file=sys.stderr)
    seeding.refuse_mistakes(batch)
    if not check:
        with operating(stage, region, data, may_create=True) as perform:
            perform(Migrate())
            perform(seeding.request(files or []))

    if as_json:
        report = {c.kind.name: {"version": c.version, "content": c.content} for c in batch}
        print(json.dumps(msgspec.to_builtins(report)))
        return
    for checked in batch:
        print(f"{'Checked' if check else 'Loaded'} {checked.summary}, version {checked.version}")
