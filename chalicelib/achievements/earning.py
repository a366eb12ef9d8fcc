"""What an achievement is, and granting and revoking it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from msgspec import Struct

from chalicelib.achievements import store
from chalicelib.runs import results
from chalicelib.runs.results import Result

Summary = TypeVar("Summary", bound=Struct)
EARNING = ("ranked", "unranked")


@dataclass(frozen=True)
class Achievement:
    id: str
    title: str
    about: str
    earned_by: Callable[[Result], bool]


def over(
    model: type[Summary], *listed: tuple[str, str, str, Callable[[Result, Summary], bool]]
) -> list[Achievement]:
    """Make achievements, each from an id, a title, what it takes, and a test.

    The test gets a result, and that result's summary as `model`.
    """

    def reading(test: Callable[[Result, Summary], bool]) -> Callable[[Result], bool]:
        return lambda result: test(result, msgspec.convert(result.summary, model))

    return [Achievement(id, title, about, reading(test)) for id, title, about, test in listed]


def grant(result: Result, achievements: Sequence[Achievement]) -> None:
    if result.foreknown:
        return
    if ids := [each.id for each in achievements if each.earned_by(result)]:
        store.add(result, ids)


def revoke(result: Result, achievements: Sequence[Achievement]) -> None:
    """Take back what the result earned. What another run also earned passes to the earliest."""
    if not store.remove(result):
        return
    held = {each.id for each in store.earned(result.player_id) if each.game == result.game}
    lost = [each for each in achievements if each.id not in held]
    for other in results.export(result.player_id, 0):
        if other.game == result.game and other.status in EARNING and not other.foreknown:
            grant(other, lost)
            lost = [each for each in lost if not each.earned_by(other)]
