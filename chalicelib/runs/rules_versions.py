"""Choosing the version of a game's rules that a run begins under, and finding it again."""

from collections.abc import Collection, Mapping
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from chalicelib.problems import Problem

Rules = TypeVar("Rules")

FIRST = 1


class CanPlay(Struct, kw_only=True):
    """The part of a request in which the caller says which versions of the rules it can play."""

    rules_versions: (
        Annotated[list[int], Meta(max_length=100, description="The newest of these is chosen.")]
        | None
    ) = None
    rules_version: Annotated[int, Meta(description="The same as a list of one.")] | None = None

    @property
    def playable(self) -> list[int]:
        if self.rules_versions is not None:
            return self.rules_versions
        return [FIRST if self.rules_version is None else self.rules_version]


def newest_shared(known: Collection[int], *playable: Collection[int]) -> int:
    """Return the newest version that the server and every one of these callers can play."""
    if shared := set(known).intersection(*playable):
        return max(shared)
    detail = "The game has been updated since this page loaded. Reload it to play."
    raise Problem(409, "rules_changed", detail, field="rules_version")


def look_up(versions: Mapping[int, Rules], version: int) -> Rules:
    """Return a stored run's rules. After a rollback the run is kept, and waits for newer code."""
    if version not in versions:
        raise Problem(503, "newer_release", "This was begun on a newer release of the arcade.")
    return versions[version]
