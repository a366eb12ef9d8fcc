"""The part of a stage that a listing carries, from which the page draws its picture."""

from collections.abc import Sequence
from functools import lru_cache

from chalicelib.games.platformer.rules.tiles import ROOM_WALL

COLUMNS = 24
# The page's picture is not as tall as the stage.
ROWS_OUT_OF_VIEW = 2
UNSEEN = frozenset(".h%*")


def excerpt(rows: Sequence[str]) -> list[str]:
    """Return the stretch of `COLUMNS` tiles that has the most to see, and no gem or room."""
    return list(_excerpt(tuple(rows)))


@lru_cache(maxsize=128)
def _excerpt(rows: tuple[str, ...]) -> list[str]:
    course = min(len(row.partition(ROOM_WALL)[0]) for row in rows)
    rows = tuple(row[:course] for row in rows)
    in_view = rows[ROWS_OUT_OF_VIEW:]

    def interest(left: int) -> tuple[int, int]:
        tiles = "".join(row[left : left + COLUMNS] for row in in_view)
        return len(set(tiles) - UNSEEN), len(tiles) - tiles.count(".") - tiles.count("#")

    best = max(range(0, max(0, course - COLUMNS) + 1, 2), key=interest)
    return [row[best : best + COLUMNS].replace("%*", "%%").replace("*", ".") for row in rows]
