import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arcade_ops.commands.common import (
    Data,
    Json,
    Region,
    StageName,
    check_target,
    data_folder,
    on_aws,
)
from arcade_ops.failure import Failure
from arcade_ops.local import backend
from arcade_ops.watch import findings
from arcade_ops.watch.findings import Finding
from arcade_ops.watch.local_logs import LocalLogs

if TYPE_CHECKING:
    from arcade_ops.watch.stage_logs import StageLogs

UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}
ERRORS_SINCE, REQUEST_SINCE = "24h", "30d"


def status(
    stage: StageName = None, region: Region = None, data: Data = None, as_json: Json = False
) -> None:
    """Show the version, health, migrations, owed results and alarms. Exits 1 if any is wrong."""
    check_target(stage, region, data)
    found = []
    for finding in _findings(stage, region, data):
        found.append(finding)
        if not as_json:
            print(finding.line())
    if as_json:
        print(json.dumps(findings.as_json(found)))
    if any(finding.wrong for finding in found):
        raise typer.Exit(1)


def _findings(stage: str | None, region: str | None, data: Path | None) -> Iterator[Finding]:
    if stage is None:
        backend.configure({})
        from arcade_ops.watch import local_status

        yield from local_status.look(data_folder(data))
        return
    from arcade_ops.watch import stage_status

    with on_aws(stage, region) as target:
        yield from stage_status.look(target)


def logs(
    request: Annotated[
        str | None,
        typer.Argument(help="A request's id, from a listed error or a reply's X-Request-Id."),
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(
            metavar="PERIOD",
            help=f"How far back to look, such as 30m or 7d. By default {ERRORS_SINCE}, or "
            f"{REQUEST_SINCE} for a request.",
        ),
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="List at most this many, the newest.")] = 50,
    everything: Annotated[bool, typer.Option("--all", help="List more than errors.")] = False,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """List recent errors, or show all that one request logged."""
    check_target(stage, region, data)
    if request is not None and not re.fullmatch(r"[\w-]{1,64}", request, re.ASCII):
        raise Failure(f"A request's id has only letters, digits and dashes, unlike {request!r}.")
    period = since if since is not None else REQUEST_SINCE if request else ERRORS_SINCE
    start = _ago(period)
    with _logs_of(stage, region, data) as log:
        if request:
            found = log.request(request.lower(), start)
        else:
            found = log.recent(start, limit + 1, only_errors=not everything)
    if request and not found:
        raise Failure(
            f"No request {request} was logged in the last {period}. Check the id, --since, and "
            "--stage or --data. A deployment's lines take a few seconds to arrive."
        )
    if not request and len(found) > limit:
        found = found[1:]
        print(f"These are the newest {limit}. --limit shows more.", file=sys.stderr)
    if as_json:
        print(json.dumps([entry.as_json() for entry in found]))
    elif found:
        print(*(entry.text(whole=bool(request)) for entry in found), sep="\n")
    else:
        print(f"No {'entries' if everything else 'errors'} in the last {period}.")


@contextmanager
def _logs_of(
    stage: str | None, region: str | None, data: Path | None
) -> Iterator["LocalLogs | StageLogs"]:
    if stage is None:
        yield LocalLogs(data_folder(data))
        return
    from arcade_ops.watch.stage_logs import StageLogs

    with on_aws(stage, region) as target:
        yield StageLogs(target)


def _ago(period: str) -> datetime:
    if not (given := re.fullmatch(r"([1-9]\d{0,3})([smhd])", period, re.ASCII)):
        raise Failure(f"--since must look like 90s, 30m, 12h or 7d, not {period!r}.")
    return datetime.now(UTC) - timedelta(**{UNITS[given[2]]: int(given[1])})
