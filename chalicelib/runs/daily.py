"""What a game needs to know of daily challenges."""

from chalicelib.dailies.tries import VARIANT, day_of

__all__ = ["VARIANT", "day_of"]
