"""Every version of the rules. A run is judged and shown by the version that it began under.

A change that could alter a stored log's outcome is a new property here, set in a new version,
in both twins.
"""

from typing import NamedTuple


class Rules(NamedTuple):
    coin_points: int


VERSIONS = {1: Rules(coin_points=50)}
