"""Reading stage files: a few `name: value` lines, then the stage drawn in sections."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, NamedTuple, get_args

from msgspec import Meta

from chalicelib.content.fields import Entry, Fields, noting
from chalicelib.content.files import Findings, Mistake, Place, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.records import Record, between
from chalicelib.games.platformer import campaign
from chalicelib.games.platformer.models import STAGE_ID, Look, Music, Stage
from chalicelib.games.platformer.rules import limits, tiles
from chalicelib.games.platformer.rules.marks import MARKS
from chalicelib.games.platformer.rules.tuning import ROWS
from chalicelib.games.platformer.store import STAGES

SETTING = re.compile(r"\s*([A-Za-z_]+)\s*:(.*)")
PLAYER_STAGE_ID = "0-0"
LONGEST_TEXT = 40_000
MOST_SETTINGS = 20
IN_A_FILE = {
    "The start must": "@ must",
    "A checkpoint must": "C must",
    "The flag must": "F must",
    "one start": "one start (@)",
    "one flag": "one flag (F)",
    "two tiles wide": "two tiles wide: []",
    "A plant": "a plant (p)",
    "A gate needs a boss": "a gate (!) needs a boss (K, Q or Z)",
}
"""Where the editor names a thing, a file's reader also needs its mark."""


class Settings(Entry, frozen=True):
    title: Annotated[str, Meta(max_length=24)]
    look: Look
    seconds: Annotated[int, between(limits.FEWEST_SECONDS, limits.MOST_SECONDS)]
    hint: Annotated[str, Meta(max_length=90)] = ""


class StageMistake(Mistake):
    """A mistake in a player's stage file. Its line and column count from 1."""

    def __init__(self, line: int, column: int | None, cause: str) -> None:
        self.line, self.column, self.cause = line, column, cause
        Exception.__init__(self, f"Line {line}: {self.in_line()}")

    def in_line(self) -> str:
        return f"column {self.column}: {self.cause}" if self.column else self.cause


class Cell(NamedTuple):
    mark: str
    line: int
    position: int | None


EMPTY = Cell(tiles.AIR, 1, None)
Lines = list[tuple[int, str]]
Grid = list[list[Cell]]
"""A stage's cells, by column and then by row."""


def part_of(file: SeedFile) -> str:
    """Return the id of the stage that the file holds, or if that cannot be read, its name."""
    with suppress(Mistake):
        return _id(_settings(_lines(file.text()), file.at(1)))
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
    """Read an operator's stage."""
    lines = _lines(file.text())
    fields = _settings(lines, file.at(1))
    try:
        stage, grid = _stage(_id(fields), fields, lines)
        _refuse_faults(limits.faults(stage.rows, stage.seconds, operator=True), grid)
    except StageMistake as mistake:
        raise Mistake(file.at(mistake.line), mistake.in_line()) from None
    return stage


def read_text(text: str, *, checked: bool = True) -> Stage:
    """Read a player's stage, whose id is `PLAYER_STAGE_ID` whatever the text says.

    Unless it is `checked` against the limits, it may be unfinished. Raises `StageMistake`.
    """
    if len(text) > LONGEST_TEXT:
        raise StageMistake(1, None, f"a stage file has at most {LONGEST_TEXT:,} characters")
    lines = _lines(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    named = [(n, found[1]) for n, line in lines if (found := SETTING.fullmatch(line))]
    if len(named) > MOST_SETTINGS:
        raise StageMistake(named[MOST_SETTINGS][0], None, "there are too many settings")
    place = Place("", 1)
    try:
        fields = _settings(lines, place)
        fields.raw("stage")
        stage, grid = _stage(PLAYER_STAGE_ID, fields, lines)
    except StageMistake:
        raise
    except Mistake as mistake:  # in a setting, with whose name the cause begins
        cause = str(mistake).removeprefix(f"{place}: ")
        at_fault = (n for n, name in named if cause.lstrip("'").lower().startswith(name.lower()))
        raise StageMistake(next(at_fault, 1), None, cause) from None
    if checked:
        _refuse_faults(limits.faults(stage.rows, stage.seconds), grid)
    return stage


def _stage(id: str, fields: Fields, lines: Lines) -> tuple[Stage, Grid]:
    settings = fields.read(Settings)
    music = fields.choice("music", get_args(Music)) if fields.raw("music") else None
    fields.refuse_others()
    grid = _grid([line for line in lines if not SETTING.fullmatch(line[1])])
    rows = ["".join(cell.mark for cell in row) for row in zip(*grid, strict=True)]
    stage = Stage(
        id=id,
        title=settings.title,
        look=settings.look,
        hint=settings.hint,
        seconds=settings.seconds,
        rows=rows,
        music=music,
    )
    return stage, grid


def _refuse_faults(faults: list[limits.Fault], grid: Grid) -> None:
    for column, row, message in faults[:1]:
        cell = EMPTY if column is None or row is None else grid[column][row]
        if column is not None and cell is EMPTY:  # a room's wall, above what is drawn of it
            cell = next(each for each in grid[column] if each.mark == tiles.ROOM_WALL)
        cause = message.removesuffix(".")
        for words, with_mark in IN_A_FILE.items():
            cause = cause.replace(words, with_mark)
        cause = re.sub(r"^(A\b|[A-Z][a-z])", lambda first: first[0].lower(), cause)
        raise StageMistake(cell.line, cell.position, cause)


def _lines(text: str) -> Lines:
    lines = enumerate(text.split("\n"), 1)
    return [(number, line.rstrip()) for number, line in lines if not line.lstrip().startswith(";")]


def _settings(lines: Lines, place: Place) -> Fields:
    found = filter(None, (SETTING.fullmatch(text) for _, text in lines))
    return Fields(Record(place, [(each[1], each[2]) for each in found]), place)


def _id(fields: Fields) -> str:
    given = fields.text("stage")
    # "1 - 1", "1_1" and "11" are all 1-1.
    id = re.sub(r"^(\d)(\d)$|^(\d+)[ _-]+(\d+)$", r"\1\3-\2\4", given)
    if not re.match(STAGE_ID, id):
        raise fields.wrong("stage", f"must be a world and a number, such as 3-1, not {given!r}")
    return id


def _grid(lines: Lines) -> Grid:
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
            cause = f"{stray!r} is not a tile; air is {tiles.AIR!r}"
            raise StageMistake(number, text.index(stray) + 1, cause)
        elif section and len(text) != len(section[0]):
            cause = f"this row has {len(text)} tiles, and the one above has {len(section[0])}"
            raise StageMistake(number, None, cause)
        elif len(section) == ROWS:
            raise StageMistake(number, None, f"a section has at most {ROWS} rows")
        elif len(grid) + len(text) > limits.WIDEST:
            raise StageMistake(number, None, f"a stage is at most {limits.WIDEST} tiles long")
        else:
            section.append([Cell(mark, number, at) for at, mark in enumerate(text, 1)])
    if len(grid) < limits.NARROWEST:
        cause = f"a stage is at least {limits.NARROWEST} tiles long, not {len(grid)}"
        raise StageMistake(1, None, cause)
    return grid


STAGE_FILES = ContentKind(
    name=STAGES.kind,
    pattern="platformer/*.txt",
    claims=lambda file: 0.9 * file.mentions(r"(^|\r)[^\w\r\n#]*(stage|look)\s*:"),
    parse=parse,
    describe=lambda stages: f"{len(stages)} stages",
    store=campaign.publish,
    part=part_of,
    title="Pipe Hopper stages",
    reinstate=lambda version: campaign.publish(version, STAGES.at(version)),
)
