"""What a game declares if it shows runs under names that their players typed."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from msgspec import Struct


class TypedNames(Struct, frozen=True):
    of_run: Callable[[str], str | None]
    """Return the name that a run is shown under, or None if it is on no ranking."""
    change: Callable[[str, str], str]
    """Show a run under another name, and return that as it is kept, or raise a `Problem`."""


TypedNamesByGame: TypeAlias = Mapping[str, TypedNames]
