"""How far a run got, for the console's charts."""

import re

from chalicelib.boards.board import CREATION_MARK, without_edition
from chalicelib.runs import daily
from chalicelib.runs.results import Result
from chalicelib.totals.activity import Activity, Stop

# Stops are charted in this order: by world, by stage, a loss before a clear, and then all else.
ORDER_A_WORLD, ORDER_A_STAGE = 200, 2
ELSEWHERE = 9000


def _stop(result: Result) -> Stop:
    if stage := re.fullmatch(r"(\d+)-(\d+)", without_edition(result.variant)):
        won = bool(result.summary["won"])
        order = ORDER_A_WORLD * int(stage[1]) + ORDER_A_STAGE * int(stage[2]) + won
        return Stop(order, f"{'Cleared' if won else 'Lost on'} {stage[0]}")
    if result.variant == daily.VARIANT:
        return Stop(ELSEWHERE, "A daily")
    if result.foreknown:
        return Stop(ELSEWHERE, "A challenge or contest")
    return Stop(ELSEWHERE, "A player's stage" if CREATION_MARK in result.variant else "Other")


ACTIVITY = Activity(_stop)
