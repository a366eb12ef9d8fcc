"""Every version of the rules. A run is judged and shown by the version that it began under.

A change that could alter a stored log's outcome is a new property here, set in a new version,
in both twins.
"""

from typing import NamedTuple


class Rules(NamedTuple):
    landing_damage: int
    """In hundredths of a percent of HP."""


VERSIONS = {1: Rules(landing_damage=1_000)}
