"""How far a run got, for the console's charts."""

from chalicelib.runs.results import Result
from chalicelib.totals.activity import Activity, Stop

WAVES_PER_BAND, LAST_BAND = 3, 4
# The order in which stops are charted. Siege has one for each band of waves.
PRACTICE, CLASSIC, OVERDRIVE, SPRINT, SIEGE, RACE = 0, 10, 20, 30, 40, 50


def _stop(result: Result) -> Stop:
    run = result.summary
    mode = run.get("mode", "classic")
    if result.variant == "race":
        return Stop(RACE, "A race")
    if mode == "practice":
        return Stop(PRACTICE, "Practice")
    if mode == "sprint":
        return Stop(SPRINT, "Sprint")
    if mode == "siege":
        band = min(max(run["wave"] - 1, 0) // WAVES_PER_BAND, LAST_BAND)
        first = band * WAVES_PER_BAND + 1
        to = "and on" if band == LAST_BAND else f"to {first + WAVES_PER_BAND - 1}"
        return Stop(SIEGE + band, f"Siege, waves {first} {to}")
    order = CLASSIC if mode == "classic" else OVERDRIVE
    return Stop(order, f"{mode.capitalize()}, level {run['level']}")


ACTIVITY = Activity(_stop)
