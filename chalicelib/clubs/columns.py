"""What a game shows a club's leaders about each member."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

from chalicelib.boards.board import Board
from chalicelib.clubs import standings
from chalicelib.clubs.models import Unit

Figures: TypeAlias = Mapping[str, Mapping[str, float | None]]
"""By player id, and then by column id. Whatever is missing or None is shown blank."""


class Column(Struct, frozen=True):
    id: str
    title: str
    """A heading that makes sense beside other games' columns."""
    unit: Unit = "number"


class Progress(Struct, frozen=True):
    told: str
    """What the columns give away, for a joiner to read: "typing speed and accuracy"."""
    columns: Sequence[Column]
    read: Callable[[Sequence[str]], Figures]
    """Return the figures of up to 200 players, reading a bounded number of rows for each."""


ProgressByGame: TypeAlias = Mapping[str, Progress]


def best_on(board: Board, *, title: str, told: str) -> Progress:
    """Return one column, of each member's best of all time on a board."""

    def read(player_ids: Sequence[str]) -> Figures:
        entries = standings.entries_of(player_ids, board, "all")
        return {entry.player_id: {"best": board.score_of(entry.tenths)} for entry in entries}

    return Progress(told, [Column("best", title)], read)
