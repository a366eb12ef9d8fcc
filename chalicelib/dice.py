"""Seeded generators."""

import hashlib
from dataclasses import dataclass

MASK = 0xFFFF_FFFF


@dataclass(slots=True)
class Dice:
    """Mulberry32, which gives the same numbers as its twin, `kit/dice.ts`."""

    state: int

    def below(self, limit: int) -> int:
        """Return a whole number from 0 up to, but not including, `limit`."""
        self.state = mixed = (self.state + 0x6D2B79F5) & MASK
        mixed = ((mixed ^ mixed >> 15) * (mixed | 1)) & MASK
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & MASK
        return (mixed ^ mixed >> 14) % limit


@dataclass(slots=True)
class SealedDice:
    """Dice whose rolls can be shown, since they say nothing about the key or the next roll."""

    key: str
    rolled: int = 0

    def below(self, limit: int) -> int:
        self.rolled += 1
        digest = hashlib.blake2b(f"{self.key} {self.rolled}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % limit
