"""How the arcade of a data folder stands. It is neither created nor migrated for being asked."""

import os
from collections.abc import Iterator
from pathlib import Path

import msgspec

from arcade_ops import version
from arcade_ops.failure import Failure
from arcade_ops.local import backend, databases, presence
from arcade_ops.watch import findings
from arcade_ops.watch.findings import Finding
from chalicelib.operations import dispatch, requests


def look(data: Path) -> Iterator[Finding]:
    yield Finding("data", str(data), str(data))
    here, running = version.current(), presence.find(data)
    if running:
        stale = "" if running.version == here else f" is running; a restart would run {here}"
        yield Finding("version", running.version, running.version + stale)
        yield findings.health(running.address)
    else:
        yield Finding("version", here, here)
        yield Finding("health", "not_running", "not running. `arcade play` starts it.", wrong=True)
    yield from _databases(data)
    yield Finding("alarms", [], "none: only a deployment has them")


def _databases(data: Path) -> Iterator[Finding]:
    saved = databases.saved_urls(data)
    unset = [name for name in databases.URL_SETTINGS if not os.environ.get(name)]
    if lacking := [name for name in unset if name not in saved]:
        used = (data / databases.URLS_FILE).exists()
        elsewhere = f"not in this folder. Set {' and '.join(lacking)}, as for `arcade play`."
        why = elsewhere if used else "none: no arcade has run on this folder"
        yield from findings.databases_unknown(why, wrong=False)
        return
    try:
        with databases.reachable(data) as urls, backend.configured(urls):
            report = msgspec.to_builtins(dispatch.perform(requests.Status()))
    except Failure as failure:
        yield from findings.databases_unknown(str(failure), wrong=True)
    else:
        yield from findings.of_databases(report, to_migrate="arcade play")
