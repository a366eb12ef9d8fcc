"""A seeded generator (Mulberry32) that gives the same numbers as its twin, `kit/dice.ts`."""

from dataclasses import dataclass

MASK = 0xFFFF_FFFF


@dataclass(slots=True)
class Dice:
    state: int

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self.state = mixed = (self.state + 0x6D2B79F5) & MASK
        mixed = ((mixed ^ mixed >> 15) * (mixed | 1)) & MASK
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & MASK
        return (mixed ^ mixed >> 14) % limit
