"""Every version of the rules. A reign is played to its end under the version that it began under.

A change that could alter a reign under way is a new property here, set in a new version.
"""

from typing import NamedTuple


class Rules(NamedTuple):
    first_attempt_percent: int
    """The share of the usual renown that a success at the first attempt earns."""


VERSIONS = {1: Rules(first_attempt_percent=150)}
