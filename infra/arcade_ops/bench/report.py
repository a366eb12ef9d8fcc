"""Running the benchmarks, and showing what they found."""

import json
import os
import platform
from dataclasses import asdict

from rich.console import Console
from rich.table import Table

from arcade_ops import backend, databases
from arcade_ops.bench import boards, replays
from arcade_ops.bench.measuring import Figure


def run(entries: int, *, as_json: bool) -> None:
    with databases.throwaway(os.environ) as servers, backend.scratch_databases(servers.urls):
        backend.migrate()
        figures = [*boards.figures(entries), *replays.figures()]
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
