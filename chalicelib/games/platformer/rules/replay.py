"""Playing a whole input log."""

from collections.abc import Iterable

from chalicelib.games.platformer.rules.state import World
from chalicelib.games.platformer.rules.step import step


def play(world: World, inputs: Iterable[tuple[int, int]]) -> None:
    """Play inputs, each a number of ticks and the buttons held, until they or the run end."""
    for ticks, buttons in inputs:
        for _ in range(ticks):
            if world.outcome:
                return
            step(world, buttons)
