"""Every version of the rules. A run is judged and shown by the version that it began under.

A change that could alter a stored log's outcome is a new property here, set in a new version,
in both twins.
"""

from typing import NamedTuple


class Rules(NamedTuple):
    coin_points: int
    enterable_pipes: bool = False
    """A page that knows this also knows wings, keys, switches, the heron and the later looks."""
    most_awake: int = 0
    """How many creatures act at once, which bounds the cost of a tick. 0 is any number."""


VERSIONS = {
    1: Rules(coin_points=50),
    2: Rules(coin_points=50, enterable_pipes=True, most_awake=8),
}
