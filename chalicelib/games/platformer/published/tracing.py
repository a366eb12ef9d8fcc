"""Following Pip through a log: where he fell, and a fingerprint of the way that he took.

It loads the rules, so import it when it is needed.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from chalicelib.games.platformer.judging import judge
from chalicelib.games.platformer.models import HopperLog, HopperSummary, Stage
from chalicelib.games.platformer.rules.state import World
from chalicelib.games.platformer.rules.step import step
from chalicelib.games.platformer.rules.tuning import LEFT, RIGHT, ROWS, SECOND, TILE, TILE_SHIFT
from chalicelib.games.platformer.rules.versions import VERSIONS
from chalicelib.runs import rules_versions
from chalicelib.runs.finishing import Verdict

# With fewer jumps, turns and stops than this, honest players often take the very same path.
FEWEST_MOVES = 3
# The last second is left out, or letting go of a button at the flag would disguise a copy.
UNHASHED_NUMBERS = 2 * SECOND
BOTTOM = ROWS * TILE


@dataclass
class Trace:
    path: list[int] = field(default_factory=list)
    """Pip's x and y each time that they change, so neither waits nor idle buttons are in it."""
    moves: list[int] = field(default_factory=list)
    """How long the path was at each jump, turn and stop."""
    falls: list[tuple[int, int]] = field(default_factory=list)
    """The column and row of each lost life."""

    def play(self, world: World, inputs: Iterable[tuple[int, int]]) -> None:
        """Do what `replay.play` does, taking notes."""
        path, x, y, facing, going = self.path, -1, -1, world.hero.facing, False
        seen_at = world.hero.x
        for ticks, buttons in inputs:
            for _ in range(ticks):
                if world.outcome:
                    return
                step(world, buttons)
                hero = world.hero
                if hero.x != x or hero.y != y:
                    x, y = hero.x, hero.y
                    path += x, y
                    if y <= BOTTOM:  # below it he drifts on, under the far side of the pit
                        seen_at = x
                if hero.facing != facing or (going and not (hero.vx or buttons & (LEFT | RIGHT))):
                    self.moves.append(len(path))
                facing, going = hero.facing, hero.vx != 0
                for event in world.events:
                    if event[0] == "jump":
                        self.moves.append(len(path))
                    elif event[0] == "die":
                        self.falls.append(_tile_at(world, seen_at, y))


@dataclass(frozen=True)
class Traced:
    verdict: Verdict
    summary: HopperSummary
    falls: list[tuple[int, int]]
    fingerprint: str | None
    """Of a clear whose path is too particular for another player to take by chance."""


def trace(stage: Stage, log: HopperLog, *, seed: int, assist: bool, rules_version: int) -> Traced:
    """Judge a log, in one pass with tracing it."""
    notes, rules = Trace(), rules_versions.look_up(VERSIONS, rules_version)
    verdict = judge(stage, log, seed=seed, assist=assist, rules=rules, play=notes.play)
    summary = msgspec.convert(verdict.summary, HopperSummary)
    fingerprint, hashed = None, notes.path[:-UNHASHED_NUMBERS]
    if summary.won and sum(at < len(hashed) for at in notes.moves) >= FEWEST_MOVES:
        fingerprint = hashlib.sha256(msgspec.json.encode([stage.rows, hashed])).hexdigest()[:32]
    return Traced(verdict, summary, notes.falls, fingerprint)


def _tile_at(world: World, x: int, feet: int) -> tuple[int, int]:
    column, row = x >> TILE_SHIFT, (feet - 1) >> TILE_SHIFT
    return max(0, min(column, len(world.columns) - 1)), max(0, min(row, ROWS - 1))
