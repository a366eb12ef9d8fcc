"""What an enemy carries."""

from collections.abc import Sequence

from chalicelib.games.cybertyper.rules.siege.state import Siege
from chalicelib.games.cybertyper.rules.siege.tuning import (
    DRAWS,
    PACE_A_PHRASE_LETTER,
    PHRASE_LEEWAY,
    PHRASE_LETTERS,
    TAUNTS,
)

BANDS = 3


def taunts_for(deck: Sequence[str]) -> list[str]:
    """Return the boss's own phrases that need no key beyond the deck's."""
    letters = {" ", *"".join(deck)}
    return [taunt for taunt in TAUNTS if letters.issuperset(taunt)]


def draw_word(run: Siege, band: int) -> str:
    """Return a word of the band, or else of any, whose first letter is not on screen if it can."""
    size = len(run.deck)
    width = (size + BANDS - 1) // BANDS
    start = (size - width) * band // (BANDS - 1)
    taken = {enemy.text[0] for enemy in run.enemies}
    for attempt in range(DRAWS):
        at = start + run.dice.below(width) if attempt < DRAWS // 2 else run.dice.below(size)
        if run.deck[at][0] not in taken:
            break
    return run.deck[at]


def draw_phrase(run: Siege, last: str) -> str:
    """Return a taunt that suits the pace, or else words of the deck strung together."""
    shortest, longest = PHRASE_LETTERS
    letters = max(shortest, min(longest, run.pace // PACE_A_PHRASE_LETTER))
    near = [t for t in run.taunts if abs(len(t) - letters) <= PHRASE_LEEWAY and t != last]
    if near:
        return near[run.dice.below(len(near))]
    phrase = draw_word(run, band=1)
    while len(phrase) < letters - PHRASE_LEEWAY or " " not in phrase:
        phrase += " " + run.deck[run.dice.below((len(run.deck) + 1) // 2)]
    return phrase
