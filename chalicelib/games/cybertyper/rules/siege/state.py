from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from chalicelib.dice import Dice
from chalicelib.games.cybertyper.rules.meter import Meter
from chalicelib.games.cybertyper.rules.siege.tuning import (
    COMBO_A_MULTIPLIER,
    FIRST_PACE,
    MOST_MULTIPLIER,
    MOST_PACE,
    Kind,
    Upgrade,
)
from chalicelib.games.cybertyper.rules.tuning import FULL_HP, WPM_AT_A_KEY_A_TICK
from chalicelib.games.cybertyper.rules.versions import Rules


@dataclass(slots=True)
class Enemy:
    id: int
    kind: Kind
    text: str
    x: int
    depth: int
    speed: int
    armour: int = 0
    """How many more words or phrases it has after this one."""
    warden: int = 0
    """The id of the warden that shields it, while that lives."""
    launch_in: int = 0


class Event(NamedTuple):
    kind: Literal[
        "spawn", "lock", "shot", "slip", "deflect", "crack", "kill", "zap", "land", "pulse",
        "cleared", "wave",
    ]  # fmt: skip
    """A word that is finished is a `kill`, or a `crack` in armour. A `zap` is an upgrade's kill."""
    enemy: Enemy | None = None
    text: str = ""
    """The letter that was shot or was due, or the word that was finished."""
    points: int = 0


@dataclass(slots=True)
class Siege:
    deck: Sequence[str]
    """The run's different words, shortest first."""
    taunts: Sequence[str]
    dice: Dice
    rules: Rules
    tick: int = 0
    fought: int = 0
    """The ticks within waves, so that the time taken over a choice changes nothing."""
    over: bool = False
    score: int = 0
    hp: int = FULL_HP
    wave: int = 0
    pace: int = FIRST_PACE
    letters_left: int = 0
    debuts: list[Kind] = field(default_factory=list)
    """The kinds that open this wave, and have not yet come."""
    spawn_in: int = 0
    last_id: int = 0
    last_x: int = 0
    enemies: list[Enemy] = field(default_factory=list)
    locked: int = 0
    """The id of the enemy that `typed` begins, or 0."""
    typed: str = ""
    strays: int = 0
    """The slips since the last right letter. Backspace takes these back first."""
    keys: int = 0
    shots: int = 0
    slips: int = 0
    kills: int = 0
    combo: int = 0
    max_combo: int = 0
    offer: list[Upgrade] = field(default_factory=list)
    """Between waves, the three to choose from."""
    offered_at: int = 0
    upgrades: list[Upgrade] = field(default_factory=list)
    pulses: int = 0
    slips_forgiven: int = 0
    launches: int = 0
    meter: Meter = field(default_factory=Meter)


def target(run: Siege) -> Enemy | None:
    return next((enemy for enemy in run.enemies if enemy.id == run.locked), None)


def multiplier(run: Siege) -> int:
    return min(MOST_MULTIPLIER, 1 + run.combo // COMBO_A_MULTIPLIER)


def ticks_for(run: Siege, letters: int) -> int:
    """Return how long these letters take at the pace."""
    return letters * WPM_AT_A_KEY_A_TICK * 10 // run.pace


def quicken(run: Siege, percent: int) -> None:
    run.pace = min(MOST_PACE, run.pace * percent // 100)


def push_back(run: Siege, depth: int) -> None:
    for enemy in run.enemies:
        enemy.depth = max(0, enemy.depth - depth)


def let_go(run: Siege) -> None:
    run.locked, run.typed, run.strays = 0, "", 0


def remove(run: Siege, enemy: Enemy) -> None:
    run.enemies.remove(enemy)
    if run.locked == enemy.id:
        let_go(run)
    for other in run.enemies:
        if other.warden == enemy.id:
            other.warden = 0
