"""How far a run got, for the console's charts."""

from chalicelib.runs.results import Result
from chalicelib.totals.activity import Activity, Stop

WAVES_PER_BAND, LAST_BAND = 3, 4


def _stop(result: Result) -> Stop:
    run = result.summary
    mode = run.get("mode", "classic")
    if result.variant == "race":
        return Stop(50, "A race")
    if mode == "practice":
        return Stop(0, "Practice")
    if mode == "sprint":
        return Stop(30, "Sprint")
    if mode == "siege":
        band = min(max(run["wave"] - 1, 0) // WAVES_PER_BAND, LAST_BAND)
        first = band * WAVES_PER_BAND + 1
        to = "and on" if band == LAST_BAND else f"to {first + WAVES_PER_BAND - 1}"
        return Stop(40 + band, f"Siege, waves {first} {to}")
    return Stop(10 if mode == "classic" else 20, f"{mode.capitalize()}, level {run['level']}")


ACTIVITY = Activity(_stop)
