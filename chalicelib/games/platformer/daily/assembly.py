"""Putting a stage together from a secret.

Every piece begins and ends on plain ground and keeps its creatures to itself, and the joins are
plain ground too. So any row of pieces can be cleared if each piece can.
"""

from collections.abc import Sequence
from typing import Literal, TypeVar

from chalicelib.dice import SealedDice
from chalicelib.games.platformer.daily.library import GROUND, Piece, Role, ground_height, pieces
from chalicelib.games.platformer.models import DAILY_STAGE_ID, Look, Stage
from chalicelib.games.platformer.rules.tuning import ROWS

T = TypeVar("T")

PLAN: tuple[Role | Literal["checkpoint"], ...] = (
    "opening", "easy", "easy", "easy", "checkpoint",
    "medium", "gem", "medium", "medium", "checkpoint",
    "hard", "hard", "finish",
)  # fmt: skip
SECONDS = 150
HINT = "It gets harder as it goes, and there is a gem half-way."
JOIN_COLUMNS, STEP_COLUMNS = 2, 2
LOWEST_GROUND, HIGHEST_GROUND = 2, 6
CLEAR_ROWS = 3  # at the top, where the HUD is
# What is under a tile of a piece's bottom row when the piece is raised. Under any other is air.
FOOTINGS = {"#": "#", "S": "#", "I": "#", "<": "#", ">": "#"} | {mark: mark for mark in "X[]^"}

THEMES: dict[Look, tuple[str, ...]] = {
    "meadow": ("Buttercup", "Dandelion", "Bramble", "Daisy", "Thistle"),
    "cavern": ("Echoing", "Glimmer", "Dripstone", "Crystal", "Lantern"),
    "treetops": ("Acorn", "Amber", "Rustling", "Conker", "Twilight"),
    "frost": ("Icicle", "Snowdrop", "Shivering", "Mitten", "Glacier"),
    "clouds": ("Feather", "Breezy", "Skylark", "Cotton", "Halo"),
    "foundry": ("Rivet", "Clanking", "Cinder", "Copper", "Piston"),
    "marsh": ("Firefly", "Bulrush", "Moonlit", "Tadpole", "Misty"),
    "dunes": ("Mirage", "Scarab", "Sunbaked", "Saffron", "Oasis"),
    "storm": ("Thunder", "Howling", "Drizzle", "Lightning", "Squall"),
}
WAYS = (
    "Dash", "Ramble", "Scramble", "Trail", "Crossing", "Caper",
    "Gallop", "Detour", "Parade", "Steeplechase", "Mile", "Romp",
)  # fmt: skip


def assemble(secret: str) -> Stage:
    """Return the stage that this secret stands for."""
    dice = SealedDice(secret)
    look = _pick(dice, list(THEMES))
    title = f"{_pick(dice, THEMES[look])} {_pick(dice, WAYS)}"
    columns: list[str] = []
    used: list[Piece] = []
    for role in PLAN:
        if role == "checkpoint":
            level = ground_height(columns[-1])
            columns += [_ground(level), _ground(level, "C"), _ground(level)]
        else:
            used.append(piece := _choose(dice, role, look, used))
            columns += joined(columns[-1] if columns else None, piece)
    if look == "foundry":
        columns = [column[:-1] + column[-1].replace(".", "~") for column in columns]
    rows = list(map("".join, zip(*columns, strict=True)))
    hint = next((piece.hint for piece in used if piece.hint), HINT)
    return Stage(id=DAILY_STAGE_ID, title=title, look=look, hint=hint, seconds=SECONDS, rows=rows)


def joined(after: str | None, piece: Piece) -> list[str]:
    """Return the piece as near to the last column's height as it fits, after steps up to it."""
    level = ground_height(after) if after else LOWEST_GROUND
    entry = ground_height(piece.columns[0])
    rise = min(rises(piece), key=lambda rise: abs(entry + rise - level))
    steps = range(level, entry + rise, 1 if entry + rise > level else -1)
    heights = [height for height in steps for _ in range(STEP_COLUMNS)]
    heights += [entry + rise] * JOIN_COLUMNS
    return [*map(_ground, heights if after else []), *raised(piece, rise)]


def rises(piece: Piece) -> range:
    """Return the numbers of rows by which the piece may be raised."""
    ends = max(ground_height(piece.columns[0]), ground_height(piece.columns[-1]))
    most = min(ROWS - CLEAR_ROWS - len(piece.columns[0]), HIGHEST_GROUND - ends)
    return range(LOWEST_GROUND - 1, max(LOWEST_GROUND, most + 1))


def raised(piece: Piece, rise: int) -> list[str]:
    """Return the piece's columns at the world's full height."""
    return [(each + FOOTINGS.get(each[-1], ".") * rise).rjust(ROWS, ".") for each in piece.columns]


def _choose(dice: SealedDice, role: Role, look: Look, used: list[Piece]) -> Piece:
    """Pick an unused piece. The first of each role is one of the look's own, if it has any."""
    suited = [piece for piece in pieces()[role] if piece.suits(look)]
    unused = [piece for piece in suited if piece not in used]
    own = [piece for piece in suited if piece.looks] if unused == suited else []
    return _pick(dice, own or unused)


def _ground(height: int, standing: str = "") -> str:
    return (standing + GROUND * height).rjust(ROWS, ".")


def _pick(dice: SealedDice, options: Sequence[T]) -> T:
    return options[dice.below(len(options))]
