"""How fast the server checks an input log."""

from collections.abc import Iterator
from functools import partial

import msgspec

from arcade_ops import project
from arcade_ops.bench.measuring import Figure, medians_ms
from chalicelib.games.platformer import judging
from chalicelib.games.platformer.models import HopperLog, Stage
from chalicelib.runs.finishing import TICKS_PER_SECOND


class StoredRun(HopperLog):
    stage: Stage
    seed: int


def figures() -> Iterator[Figure]:
    stored = (project.root() / "tests/fixtures/platformer-rules-1.json").read_bytes()
    runs = msgspec.json.decode(stored, type=list[StoredRun])
    ms = medians_ms({run.stage.id: partial(_judge, run) for run in runs}, rounds=7, warm_up=1)
    speeds = [
        sum(ticks for ticks, _ in run.inputs) / TICKS_PER_SECOND * 1000 / ms[run.stage.id]
        for run in runs
    ]
    yield Figure("Pipe Hopper replay, slowest stage", min(speeds), "× real time", at_least=500)


def _judge(run: StoredRun, _: int) -> None:
    judging.judge(run.stage, run.seed, False, run)
