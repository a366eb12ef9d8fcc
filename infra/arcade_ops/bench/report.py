"""Running the benchmarks, and showing what they found."""

import json
import os
import platform
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path

from rich.console import Console
from rich.table import Table

from arcade_ops.admin import seeding
from arcade_ops.bench import (
    boards,
    cold_start,
    handlers,
    history,
    load,
    many_boards,
    many_stages,
    over_http,
    replays,
    restarts,
    site,
    sweeps,
    typists,
    wire,
    words,
)
from arcade_ops.bench.measuring import Figure
from arcade_ops.failure import Failure
from arcade_ops.local import backend, databases
from arcade_ops.toolchain import installs
from chalicelib import catalog
from chalicelib.content import kinds
from chalicelib.stores import migrations


def run(entries: int, only: list[str], as_json: bool, against: str | None = None) -> None:
    other = Path(against).resolve() if against else None
    if other and not (other / "arcade").is_file():
        raise Failure(f"{other} is not a checkout of the arcade: it has no `arcade` command.")
    parts: dict[str, Callable[[], Iterable[Figure]]] = {
        "cold-start": cold_start.figures,
        "handlers": handlers.figures,
        "history": history.figures,
        "http": lambda: over_http.figures(other),
        "replays": replays.figures,
        "site": site.figures,
        "restarts": restarts.figures,
        "boards": lambda: [*boards.figures(entries), *words.figures(), *many_boards.figures()],
        "stages": many_stages.figures,
        "load": load.figures,
        "wire": wire.figures,
        "sweeps": sweeps.figures,
        "typists": typists.figures,
        "faults": load.fault_figures,
    }
    if unknown := set(only) - parts.keys():
        raise Failure(f"There is no part called {min(unknown)}. They are: {', '.join(parts)}.")
    figures: list[Figure] = []
    with databases.throwaway(os.environ) as servers:
        for name in only or parts:
            installs.announce(f"Measuring {name}")
            with backend.scratch_databases(servers.urls):
                migrations.migrate(catalog.SCHEMAS)
                kinds.load(seeding.check([]), from_seed_folder=True)
                figures += parts[name]()
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    if as_json:
        listed = [asdict(figure) | {"met": figure.met} for figure in figures]
        print(json.dumps({"machine": machine, "figures": listed}))
        return
    table = Table("What", "Measured", "Target", "", caption=machine)
    for figure in figures:
        verdict = {True: "[green]met", False: "[red]missed", None: ""}[figure.met]
        table.add_row(figure.name, f"{figure.value:,.2f} {figure.unit}", _target(figure), verdict)
    Console().print(table)


def _target(figure: Figure) -> str:
    if figure.at_most is not None:
        return f"≤ {figure.at_most:g}"
    return "" if figure.at_least is None else f"≥ {figure.at_least:g}"
