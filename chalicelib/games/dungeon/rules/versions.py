"""Every version of the rules. A run is played to its end under the version that it began under.

A change that could alter a run under way is a new property here, set in a new version.
"""

from fractions import Fraction
from typing import NamedTuple


class Rules(NamedTuple):
    checkpoint_heals: Fraction
    """The share of the hero's full HP that a checkpoint restores."""


VERSIONS = {1: Rules(checkpoint_heals=Fraction(2, 3))}
