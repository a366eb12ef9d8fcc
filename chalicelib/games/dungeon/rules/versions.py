"""Every version of the rules. A run is played to its end under the version that it began under.

A change that could alter a run under way is a new property here, set in a new version.
"""

from typing import NamedTuple


class Rules(NamedTuple):
    checkpoint_thirds: int
    """How many thirds of the hero's full HP a checkpoint restores."""


VERSIONS = {1: Rules(checkpoint_thirds=2)}
