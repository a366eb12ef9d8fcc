"""What a saved game earns, and when. A chase, in a duel or a contest, adds up those in its time."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal

from msgspec import Struct

from chalicelib.runs.results import Result


class Step(Struct, frozen=True, omit_defaults=True):
    """A moment at which a result's score grew."""

    at: datetime
    score: Decimal
    """The whole score, after it."""
    by: str | None
    """The id that the player had then, or None if they were not playing this saved game."""
    figures: dict[str, int] = {}
    """What it adds to anything else that a contest can count."""


class Gain(Struct, frozen=True):
    step: Step
    points: Decimal


def beyond(recorded: Decimal, result: Result, steps: Sequence[Step]) -> list[Gain]:
    """Return what a result has gained over its recorded score, so that no step counts twice.

    What the steps do not account for was gained when the result was achieved.
    """
    gains = []
    for step in [*steps, Step(result.achieved_at, result.score, result.player_id)]:
        if step.score > recorded:
            gains.append(Gain(step, step.score - recorded))
            recorded = step.score
    return gains


def between(gains: Iterable[Gain], starts_at: datetime, ends_at: datetime) -> list[Gain]:
    """Return those of a span. A game's rules count in milliseconds, so its start is cut to one."""
    starts_at = starts_at.replace(microsecond=starts_at.microsecond // 1000 * 1000)
    return [gain for gain in gains if starts_at <= gain.step.at < ends_at]


def total(gains: Iterable[Gain], figure: str | None = None) -> Decimal:
    """Add up their points, or else one of their figures."""
    return Decimal(sum(g.step.figures.get(figure, 0) if figure else g.points for g in gains))
