"""What a game declares about duels: how one of its runs is played again, and what beats it."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from chalicelib.boards.board import TICKS
from chalicelib.problems import Problem
from chalicelib.runs.results import Result

TICKS_PER_SECOND = 60
# More tenths than a score has, and more ticks than a run.
GOAL_MERIT = 10**13

Options = TypeVar("Options", bound=Struct)


class Mark(Struct, frozen=True):
    merit: int
    """The higher wins."""
    text: str


class Measure(Struct, frozen=True, omit_defaults=True):
    unit: str = "points"
    goal: str | None = None
    """A field of the result's summary. A run in which it is true beats any in which it is not."""
    short_of_goal: str = ""
    """Said of those others, such as "without escaping"."""
    by_time: bool = False
    """Whether runs that reach the goal are compared by their summaries' `ticks`."""
    chase: bool = False
    """Nothing is played again: friends have a week to earn more in their own saved games."""

    def of(self, score: Decimal, summary: Mapping[str, Any]) -> Mark:
        tenths = int(score * 10)
        unit = "point" if (tenths, self.unit) == (10, "points") else self.unit
        text = f"{score:,.1f}".removesuffix(".0") + f" {unit}"
        if self.goal is None:
            return Mark(tenths, text)
        if not summary[self.goal]:
            return Mark(tenths, f"{text} {self.short_of_goal}")
        if self.by_time:
            return Mark(2 * GOAL_MERIT - summary[TICKS], _time(summary[TICKS]))
        return Mark(GOAL_MERIT + tenths, text)


class RealTimeSetup(Struct, Generic[Options]):
    """The `Terms.setup` of a game whose runs start with a ticket."""

    seed: int
    rules_version: int
    content_version: str
    options: Options


class Terms(Struct, frozen=True):
    about: str
    """What is played, such as "Sprint, 30 s". It holds nothing that a player wrote."""
    measure: Measure = Measure()
    setup: Struct | None = None
    """All that the game needs to start the same run again. No reply shows it."""
    creation_id: str | None = None
    """The duel is hidden and deleted with this creation."""
    name: str | None = None
    """What a guest called themselves in the run."""


TermsOf: TypeAlias = Callable[[Result], Terms]
"""Returns the terms of a duel against this run, or raises `not_sendable`."""
DuelTerms: TypeAlias = Mapping[str, TermsOf]


def not_sendable(detail: str) -> Problem:
    return Problem(409, "not_sendable", detail, field="run")


def _time(ticks: int) -> str:
    minutes, hundredths = divmod(round(ticks * 100 / TICKS_PER_SECOND), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"
