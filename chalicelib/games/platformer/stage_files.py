"""Reading seed/platformer/: a few `name: value` lines, then the stage drawn in sections."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated, NamedTuple

from msgspec import Meta

from chalicelib.content.fields import Entry, Fields, Line, noting
from chalicelib.content.files import Findings, Mistake, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.records import Record, between
from chalicelib.games.platformer import campaign
from chalicelib.games.platformer.models import STAGE_ID, Look, Stage
from chalicelib.games.platformer.rules import setup, tiles
from chalicelib.games.platformer.rules.tuning import ROWS
from chalicelib.games.platformer.store import STAGES

MARKS = frozenset(".#XB?Mh[]-o*%S~I><c^!@CF=|") | setup.CREATURES.keys()
SETTING = re.compile(r"\s*([A-Za-z_]+)\s*:(.*)")
WIDTHS = range(16, 601)
# These bound the time that checking a log can take.
MOST_CREATURES, MOST_CROWDED, CROWD_COLUMNS, MOST_LIFTS = 80, 14, 36, 30


class Settings(Entry, frozen=True):
    stage: Line
    title: Annotated[str, Meta(max_length=24)]
    look: Look
    seconds: Annotated[int, between(10, 390)]  # so that three lives fit in the longest run
    hint: Annotated[str, Meta(max_length=90)] = ""


class Cell(NamedTuple):
    mark: str
    line: int
    position: int


EMPTY = Cell(tiles.AIR, 1, 1)
Grid = list[list[Cell]]
"""A stage's cells, by column and then by row."""


def part_of(file: SeedFile) -> str:
    """Return the id of the stage that the file holds, or if that cannot be read, its name."""
    with suppress(Mistake):
        return _id(_settings(file))
    return file.name


def parse(files: Sequence[SeedFile], findings: Findings) -> dict[str, Stage]:
    stages: dict[str, Stage] = {}
    for file in files:
        with noting(findings):
            stage = read(file)
            if stages.setdefault(stage.id, stage) is not stage:
                raise Mistake(file.at(1), f"another file is stage {stage.id} too")
            if tiles.GEM not in "".join(stage.rows):
                findings.warnings.append(f"{file.name}: the stage has no secret ({tiles.GEM})")
    return {id: stages[id] for id in sorted(stages, key=lambda id: [*map(int, id.split("-"))])}


def read(file: SeedFile) -> Stage:
    fields = _settings(file)
    settings, id = fields.read(Settings), _id(fields)
    fields.refuse_others()

    grid = _grid(file, [line for line in _lines(file) if not SETTING.fullmatch(line[1])])
    for cell, cause in _faults(grid):
        where = "" if cell is EMPTY else f"column {cell.position}: "
        raise Mistake(file.at(cell.line), where + cause)
    rows = ["".join(cell.mark for cell in row) for row in zip(*grid, strict=True)]
    return Stage(id, settings.title, settings.look, settings.hint, settings.seconds, rows)


def _lines(file: SeedFile) -> list[tuple[int, str]]:
    lines = enumerate(file.text().split("\n"), 1)
    return [(number, text.rstrip()) for number, text in lines if not text.lstrip().startswith(";")]


def _settings(file: SeedFile) -> Fields:
    found = filter(None, (SETTING.fullmatch(text) for _, text in _lines(file)))
    return Fields(Record(file.at(1), [(each[1], each[2]) for each in found]), file.at(1))


def _id(fields: Fields) -> str:
    given = fields.text("stage")
    # "1 - 1", "1_1" and "11" are all 1-1.
    id = re.sub(r"^(\d)(\d)$|^(\d+)[ _-]+(\d+)$", r"\1\3-\2\4", given)
    if not re.match(STAGE_ID, id):
        raise fields.wrong("stage", f"must be a world and a number, such as 3-1, not {given!r}")
    return id


def _grid(file: SeedFile, lines: list[tuple[int, str]]) -> Grid:
    """Join the sections from left to right, standing on the bottom of the world."""
    grid: Grid = []
    section: Grid = []
    for number, text in [*lines, (0, "")]:
        if not text:
            grid += [
                [EMPTY] * (ROWS - len(cells)) + list(cells) for cells in zip(*section, strict=True)
            ]
            section = []
        elif stray := next((mark for mark in text if mark not in MARKS), None):
            cause = f"column {text.index(stray) + 1}: {stray!r} is not a tile; air is {tiles.AIR!r}"
            raise Mistake(file.at(number), cause)
        elif section and len(text) != len(section[0]):
            cause = f"this row has {len(text)} tiles, and the one above has {len(section[0])}"
            raise Mistake(file.at(number), cause)
        elif len(section) == ROWS:
            raise Mistake(file.at(number), f"a section has at most {ROWS} rows")
        elif len(grid) + len(text) > WIDTHS[-1]:
            raise Mistake(file.at(number), f"a stage is at most {WIDTHS[-1]} tiles long")
        else:
            section.append([Cell(mark, number, at) for at, mark in enumerate(text, 1)])
    if len(grid) not in WIDTHS:
        raise Mistake(file.at(1), f"a stage is at least {WIDTHS[0]} tiles long, not {len(grid)}")
    return grid


def _faults(grid: Grid) -> Iterator[tuple[Cell, str]]:
    def find(marks: str) -> list[tuple[int, int, Cell]]:
        cells = ((x, y, cell) for x, column in enumerate(grid) for y, cell in enumerate(column))
        return [found for found in cells if found[2].mark in marks]

    def mark_at(x: int, y: int) -> str:
        return grid[x][y].mark if 0 <= x < len(grid) and y < ROWS else tiles.AIR

    for mark, name in ((setup.START, "start"), (setup.FLAG, "flag")):
        if len(found := find(mark)) != 1:
            yield found[-1][2] if found else EMPTY, f"a stage needs exactly one {name} ({mark})"
    (start, *_), (flag, *_) = find(setup.START)[0], find(setup.FLAG)[0]
    for x, y, cell in find("@CF"):
        if mark_at(x, y + 1) not in tiles.FLOOR:
            yield cell, f"{cell.mark} must stand on the ground"
        if cell.mark != setup.START and not start < x <= flag:
            yield cell, "from left to right must come the start, any checkpoints, and the flag"
    for x, y, cell in find("[]"):
        if mark_at(x + 1, y) != "]" if cell.mark == "[" else mark_at(x - 1, y) != "[":
            yield cell, "a pipe is two tiles wide: []"
    for x, y, cell in find("p"):
        if mark_at(x, y + 1) != "[":
            yield cell, "a plant (p) goes above the left half of a pipe"
    if not find("KQ") and (gates := find(tiles.GATE)):
        yield gates[0][2], "a gate (!) needs a boss (K or Q) to open it"
    creatures, lifts = find("".join(setup.CREATURES) + "M"), find("=|")
    for (x, _, _), (later_x, _, cell) in zip(creatures, creatures[MOST_CROWDED:], strict=False):
        if later_x - x < CROWD_COLUMNS:
            yield cell, f"over {MOST_CROWDED} creatures are within {CROWD_COLUMNS} tiles"
    if len(creatures) > MOST_CREATURES or len(lifts) > MOST_LIFTS:
        yield EMPTY, f"a stage has at most {MOST_CREATURES} creatures and {MOST_LIFTS} lifts"


STAGE_FILES = ContentKind(
    name=STAGES.kind,
    pattern="platformer/*.txt",
    claims=lambda file: 0.9 * file.mentions(r"(^|\r)[^\w\r\n#]*(stage|look)\s*:"),
    parse=parse,
    describe=lambda stages: f"{len(stages)} stages",
    store=campaign.publish,
    part=part_of,
    title="Pipe Hopper stages",
)
