"""The reference rules. `static_site/src/games/platformer/rules/` is their twin, file for file.

A change that could alter the outcome of a stored log must raise the version in both.
"""

RULES_VERSION = 1
