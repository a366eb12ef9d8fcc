"""Reading pieces/: each file is a role, and holds pictures under a `piece:` line."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias, get_args

from chalicelib.games.platformer.models import Look

Role: TypeAlias = Literal["opening", "easy", "medium", "hard", "gem", "finish"]
GROUND = "#"


class Piece(NamedTuple):
    name: str
    looks: tuple[str, ...]
    """The looks that it belongs to. With none, it suits any."""
    columns: tuple[str, ...]
    """Each is from the top down."""
    hint: str

    def suits(self, look: Look) -> bool:
        return not self.looks or look in self.looks


def ground_height(column: str) -> int:
    """Return the number of ground tiles at the foot of a column."""
    return len(column) - len(column.rstrip(GROUND))


@cache
def pieces() -> dict[Role, list[Piece]]:
    """Return every piece, by its role."""
    folder = Path(__file__).with_name("pieces")
    return {role: _read((folder / f"{role}.txt").read_text()) for role in get_args(Role)}


def _read(text: str) -> list[Piece]:
    found = []
    for paragraph in text.split("\n\n"):
        lines = [line for line in paragraph.splitlines() if not line.startswith(";")]
        settings = dict(line.split(": ", 1) for line in lines if ": " in line)
        if rows := [line for line in lines if ": " not in line]:
            looks = tuple(settings.get("looks", "").replace(",", " ").split())
            columns = tuple(map("".join, zip(*rows, strict=True)))
            found.append(Piece(settings["piece"], looks, columns, settings.get("hint", "")))
    return found
