"""Every version of the rules. A run is judged and shown by the version that it began under.

A change that could alter a stored log's outcome is a new property here, set in a new version,
in both twins.
"""

from typing import NamedTuple


class Rules(NamedTuple):
    landing_damage: int
    """The HP that a landed word costs, in hundredths of a percent."""


VERSIONS = {1: Rules(landing_damage=1_000)}
