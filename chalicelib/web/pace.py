"""Rate limits that are counted in a document which the request reads and writes anyway.

This is the generic cell rate algorithm: a token bucket held as one number, the time at which it
will be full again.
"""

from msgspec import Struct

from chalicelib import clock
from chalicelib.problems import Problem

LONGEST_THOUGHT_MS = 60_000


class Pace(Struct, frozen=True):
    """A player may do something `burst` times at once, and then once in `every_ms`."""

    what: str
    burst: int
    every_ms: int

    def spend(self, rested_at: int) -> int:
        """Return the number to store in place of this one, which starts at 0, or raise a 429."""
        now = clock.now_ms()
        rested_at = max(rested_at, now) + self.every_ms
        if (early_ms := rested_at - now - self.burst * self.every_ms) > 0:
            wait = -(-early_ms // 1000)
            detail = f"Too many {self.what}. Try again in {wait} s."
            raise Problem(429, "rate_limited", detail, retry_after=wait)
        return rested_at

    def played_ms(self, rested_at: int) -> int:
        """Return the time since the last `spend`, as far as it counts as play."""
        since_ms = clock.now_ms() - (rested_at - self.every_ms)
        return min(max(since_ms, 0), LONGEST_THOUGHT_MS) if rested_at else 0


MOVES = Pace("moves", burst=600, every_ms=100)
