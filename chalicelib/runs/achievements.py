"""How a game declares its achievements."""

from chalicelib.achievements.earning import Achievement, over

__all__ = ["Achievement", "over"]
