"""The order of a run's words. It follows from the ticket alone, and repeats after a full lap."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from chalicelib.dice import MASK, Dice

ROUND_STRIDE = 0x9E37_79B9
FOCUS_LETTERS = 3
FOCUS_WEIGHT = 8
# Added to a letter's count, so that one slip on a rare letter does not outrank a habit.
FOCUS_DAMPING = 10


def shuffled(size: int, seed: int) -> Iterator[int]:
    """Yield every position below `size` once. Drawing n of them costs n, whatever the size."""
    dice = _dice(seed)
    moved: dict[int, int] = {}
    for index in range(size):
        pick = index + dice.below(size - index)
        yield moved.get(pick, pick)
        moved[pick] = moved.get(index, index)


def reshuffled(size: int, seed: int, rounds: int) -> Iterator[int]:
    """Yield every position once a round, each round in its own order, and none twice running."""
    last = None
    for number in range(rounds):
        order = shuffled(size, (seed + number * ROUND_STRIDE) & MASK)
        first = next(order)
        for position in chain(order, [first]) if first == last else chain([first], order):
            yield (last := position)


def favouring(texts: Sequence[str], focus: str, seed: int) -> list[int]:
    """Return every position once, with words that hold the focus letters tending to come first."""
    dice = _dice(seed)

    def draw(text: str) -> int:
        weight = 1 + FOCUS_WEIGHT * sum(letter in text for letter in focus)
        return dice.below(MASK) // weight

    return sorted(range(len(texts)), key=lambda position: draw(texts[position]))


def weakest_letters(slips: Counter[str], typed: Counter[str]) -> str:
    by_rate = sorted(slips, key=lambda key: (-slips[key] / (typed[key] + FOCUS_DAMPING), key))
    return "".join(by_rate[:FOCUS_LETTERS])


def _dice(seed: int) -> Dice:
    # Another stream than the run's own, which places the words.
    return Dice(seed ^ MASK)
