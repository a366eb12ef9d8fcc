"""How far a run got, for the console's charts."""

from chalicelib.runs.results import Result
from chalicelib.totals.activity import Activity, Stop

WON = 100


def _stop(result: Result) -> Stop:
    run, depth = result.summary, result.summary["depth"]
    if run["relic"]:
        return Stop(WON, "Beat the last boss")
    if run["escaped"]:
        return Stop(2 * depth + 1, f"Left after depth {depth}")
    return Stop(2 * depth, f"Lost at depth {depth}")


ACTIVITY = Activity(_stop)
