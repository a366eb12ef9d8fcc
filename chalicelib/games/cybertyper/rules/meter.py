"""A typist's standard WPM in a mode that makes them wait for words.

The time between two keys counts, unless there was nothing to type in between. The first key after
such a lull has no time of its own, so it is not counted either.
"""

from dataclasses import dataclass

from chalicelib.games.cybertyper.rules.tuning import MOST_WPM, WPM_AT_A_KEY_A_TICK

IN_A_LULL = -1


@dataclass(slots=True)
class Meter:
    characters: int = 0
    """Those of the words that were hit, with any Enter that they needed."""
    ticks: int = 0
    lulls: int = 0
    last_key_at: int = IN_A_LULL


def note_key(meter: Meter, tick: int) -> None:
    if meter.last_key_at == IN_A_LULL:
        meter.lulls += 1
    else:
        meter.ticks += tick - meter.last_key_at
    meter.last_key_at = tick


def note_lull(meter: Meter) -> None:
    meter.last_key_at = IN_A_LULL


def wpm_tenths(meter: Meter, run_ticks: int) -> int:
    """Return the speed. A keyboard that sends whole words at once is timed over the whole run."""
    timed = max(0, meter.characters - meter.lulls) * WPM_AT_A_KEY_A_TICK
    if timed < MOST_WPM * meter.ticks:
        return timed * 10 // meter.ticks
    return meter.characters * WPM_AT_A_KEY_A_TICK * 10 // max(1, run_ticks)
