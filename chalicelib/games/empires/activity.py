"""How far a reign has got, for the console's charts."""

from chalicelib.games.empires.rules.content import LEVELS
from chalicelib.runs.results import Result
from chalicelib.totals.activity import Activity, Stop


def _stop(result: Result) -> Stop:
    reign = result.summary
    which, first = ("First", 0) if reign["reign"] == 1 else ("Later", 10)
    if reign["won"]:
        return Stop(first + len(LEVELS), f"{which} reign, won")
    return Stop(first + LEVELS.index(reign["level"]), f"{which} reign, {reign['level']} lands")


ACTIVITY = Activity(_stop)
