"""Timing things against each other, and reporting figures beside their targets."""

import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool | None:
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least


def medians_ms(
    work: Mapping[str, Callable[[int], object]], rounds: int, warm_up: int = 50
) -> dict[str, float]:
    """Time each function, given the round's number. They take turns, so drift hits all alike."""
    times: dict[str, list[float]] = {name: [] for name in work}
    for number in range(warm_up + rounds):
        for name, call in work.items():
            started = time.perf_counter()
            call(number)
            times[name].append((time.perf_counter() - started) * 1000)
    return {name: statistics.median(taken[warm_up:]) for name, taken in times.items()}
