"""What is wrong with a stage. The numbers bound the time that a replay or a frame can take."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chalicelib.games.platformer.rules import tiles
from chalicelib.games.platformer.rules.marks import MARKS
from chalicelib.games.platformer.rules.setup import CROWD_COLUMNS, LIVING, PIPE_NUMBERS, columns_of
from chalicelib.games.platformer.rules.tuning import ROWS

NARROWEST, WIDEST = 16, 600
FEWEST_SECONDS, MOST_SECONDS = 10, 390  # so that three lives fit in the longest run
BOSSES = "KQZ"
LIFTS = "=|"
MOST_CREATURES, MOST_CROWDED, MOST_CROWDED_FOR_OPERATORS = 80, 8, 14
MOST_LIFTS, MOST_LIFTS_TOGETHER, LIFT_COLUMNS = 30, 5, 12
MOST_BOSSES, MOST_CHECKPOINTS = 3, 20

FIRM = tiles.FLOOR - {tiles.RED_BLOCK, *tiles.KEY_OF}
CAN_CLOSE = tiles.SOLID | {tiles.BLUE_BLOCK}
STANDING = {"@": "The start", "C": "A checkpoint", "F": "The flag"}
NEEDS = [
    (tiles.GATE, BOSSES, "A gate needs a boss to open it."),
    ("D", "k", "A gold door needs a gold key somewhere in the stage."),
    ("G", "j", "A silver door needs a silver key somewhere in the stage."),
    ("Aa", tiles.SWITCH, "Red and blue blocks need a switch to flip them."),
]


class Fault(NamedTuple):
    """A broken limit, and its tile counted from 0, if it has one."""

    column: int | None
    row: int | None
    message: str


class _Grid:
    def __init__(self, rows: Sequence[str]) -> None:
        self.columns = columns_of(rows)
        self._places: dict[str, list[tuple[int, int]]] = {}
        for x, column in enumerate(self.columns):
            for y, mark in enumerate(column):
                self._places.setdefault(mark, []).append((x, y))

    def find(self, marks: str) -> list[tuple[int, int]]:
        """Return where these marks are, from left to right and then downwards."""
        return sorted(place for mark in marks for place in self._places.get(mark, []))

    def at(self, x: int, y: int) -> str:
        return self.columns[x][y] if 0 <= x < len(self.columns) and y < ROWS else tiles.AIR


def faults(rows: Sequence[str], seconds: int, *, operator: bool = False) -> list[Fault]:
    """Return every fault of a stage. The limits are looser for the operator's own."""
    width = len(rows[0]) if rows else 0
    if len(rows) != ROWS or any(len(row) != width for row in rows):
        return [Fault(None, None, f"A stage has {ROWS} rows of the same length.")]
    if not NARROWEST <= width <= WIDEST:
        return [Fault(None, None, f"A stage is {NARROWEST} to {WIDEST} tiles long.")]
    grid = _Grid(rows)
    found = [*_strays(grid), *_course(grid), *_pipes(grid), *_needs(grid)]
    found += _crowds(grid, MOST_CROWDED_FOR_OPERATORS if operator else MOST_CROWDED)
    if not operator:
        found += _costs(grid)
    if not FEWEST_SECONDS <= seconds <= MOST_SECONDS:
        found.append(Fault(None, None, f"The timer is {FEWEST_SECONDS} to {MOST_SECONDS} seconds."))
    return found


def _each(places: list[tuple[int, int]], message: str) -> list[Fault]:
    return [Fault(x, y, message) for x, y in places]


def _strays(grid: _Grid) -> Iterator[Fault]:
    unknown = "".join(set("".join(grid.columns)).difference(MARKS))
    yield from _each(grid.find(unknown), "This is not a tile.")


def _course(grid: _Grid) -> Iterator[Fault]:
    starts, flags = grid.find("@"), grid.find("F")
    for places, name in ((starts, "start"), (flags, "flag")):
        message = f"A stage needs exactly one {name}."
        yield from _each(places[1:], message) if places else [Fault(None, None, message)]
    for x, y in grid.find("@CF"):
        mark = grid.at(x, y)
        if grid.at(x, y + 1) not in FIRM:
            yield Fault(x, y, f"{STANDING[mark]} must stand on the ground.")
        if mark != "@" and len(starts) == len(flags) == 1 and not starts[0][0] < x <= flags[0][0]:
            yield Fault(
                x, y, "From left to right must come the start, any checkpoints, and the flag."
            )
    for x, y in grid.find(tiles.ROOM_WALL):
        if flags and x < flags[0][0] and y == ROWS // 2:
            yield Fault(x, y, "A room's wall goes to the right of the flag.")


def _pipes(grid: _Grid) -> Iterator[Fault]:
    for x, y in grid.find("[]"):
        if grid.at(x + 1, y) != "]" if grid.at(x, y) == "[" else grid.at(x - 1, y) != "[":
            yield Fault(x, y, "A pipe is two tiles wide.")
    for x, y in grid.find("p"):
        if grid.at(x, y + 1) != "[":
            yield Fault(x, y, "A plant goes above the left half of a pipe.")
    for number in PIPE_NUMBERS:
        ends = grid.find(number)
        for x, y in ends:
            if grid.at(x, y + 1) != "[":
                yield Fault(x, y, "An entrance goes above the left half of a pipe.")
            elif grid.at(x + 1, y) in CAN_CLOSE:
                yield Fault(x + 1, y, "This blocks the entrance of a pipe.")
        unpaired = ends if len(ends) == 1 else ends[2:]
        yield from _each(unpaired, f"Entrance {number} must be on exactly two pipes.")


def _needs(grid: _Grid) -> Iterator[Fault]:
    for marks, needed, message in NEEDS:
        if not grid.find(needed):
            yield from _each(grid.find(marks)[:1], message)


def _crowds(grid: _Grid, most: int) -> Iterator[Fault]:
    living = grid.find(LIVING)
    message = f"Over {most} creatures are within {CROWD_COLUMNS} tiles."
    yield from _each(_crowded(living, most, CROWD_COLUMNS), message)
    message = f"A stage has at most {MOST_CREATURES} creatures, counting mushrooms."
    yield from _each(living[MOST_CREATURES:], message)
    yield from _each(grid.find(LIFTS)[MOST_LIFTS:], f"A stage has at most {MOST_LIFTS} lifts.")


def _costs(grid: _Grid) -> Iterator[Fault]:
    bosses = grid.find(BOSSES)
    yield from _each(bosses[MOST_BOSSES:], f"A stage has at most {MOST_BOSSES} bosses.")
    message = f"Bosses must be {CROWD_COLUMNS} tiles apart."
    yield from _each(_crowded(bosses, 1, CROWD_COLUMNS), message)
    message = f"Over {MOST_LIFTS_TOGETHER} lifts are within {LIFT_COLUMNS} tiles."
    yield from _each(_crowded(grid.find(LIFTS), MOST_LIFTS_TOGETHER, LIFT_COLUMNS), message)
    message = f"A stage has at most {MOST_CHECKPOINTS} checkpoints."
    yield from _each(grid.find("C")[MOST_CHECKPOINTS:], message)


def _crowded(places: list[tuple[int, int]], most: int, columns: int) -> list[tuple[int, int]]:
    pairs = zip(places, places[most:], strict=False)
    return [later for earlier, later in pairs if later[0] - earlier[0] < columns]
