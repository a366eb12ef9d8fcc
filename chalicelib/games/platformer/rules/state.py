"""All that a run is at one tick."""

from dataclasses import dataclass
from typing import TypeAlias

from chalicelib.games.platformer.rules.versions import Rules

Event: TypeAlias = tuple[str, int, int, int]
"""What happened, at which x and y, and for how many points."""


@dataclass(slots=True)
class Body:
    x: int
    """The x of the body's middle."""
    y: int
    """The y of the body's feet."""
    half: int
    height: int
    vx: int = 0
    vy: int = 0


@dataclass(slots=True)
class Hero(Body):
    facing: int = 1
    big: bool = False
    floor: str = ""
    """The tile underfoot; empty in the air."""
    riding: int = -1
    ledge_grace: int = 0
    jump_wish: int = 0
    jump_held: bool = False
    flashing: int = 0
    dying: int = 0
    chain: int = 0
    """Stomps since the last landing."""
    winged: bool = False
    flapped: bool = False
    piping: int = 0
    """Ticks until he is out of the far pipe."""
    pipe: int = -1
    """The pipe that he is in, or has come out of with Down still held."""


@dataclass(slots=True)
class Creature(Body):
    kind: str = ""
    home_x: int = 0
    home_y: int = 0
    quirk: int = 0
    """From 0 to 255, drawn from the seed. It shifts the creature's pace or timing."""
    mode: str = ""
    timer: int = 0
    hits: int = 0


@dataclass(slots=True)
class Lift:
    x: int
    y: int
    upright: bool
    phase: int


@dataclass(slots=True)
class Crack:
    column: int
    row: int
    age: int


@dataclass(slots=True)
class Pipe:
    x: int
    y: int
    """With x, the middle of its mouth."""
    number: str


@dataclass(slots=True)
class Nearby:
    """The creatures and lifts around x, so that a tick need not look at all. The twin has none."""

    x: int
    among: list[Creature]
    count: int
    creatures: list[Creature]
    lifts: list[tuple[int, Lift]]


@dataclass(slots=True)
class World:
    rules: Rules
    columns: list[str]
    hero: Hero
    creatures: list[Creature]
    lifts: list[Lift]
    cracks: list[Crack]
    pipes: list[Pipe]
    """Those that can be entered."""
    solid: frozenset[str]
    floor: frozenset[str]
    awake: list[Creature]
    """Those that act in this tick."""
    nearby: Nearby
    events: list[Event]
    """The events of the last tick."""
    respawn_x: int
    respawn_y: int
    flag_x: int
    flag_y: int
    checkpoints: list[tuple[int, int]]
    """The checkpoints that are still ahead, nearest first."""
    full_time: int
    time_left: int
    lives: int
    endless: bool
    walls: list[int]
    """The columns at which the course, and then each room, ends."""
    has_doors: bool
    most_awake: int
    """The rules' own, or 0 in a stage that begins more crowded, as only an operator's can."""
    overtime: bool = False
    """The timer has run out once, so what is on it now earns no bonus."""
    tick: int = 0
    score: int = 0
    coins: int = 0
    gems: int = 0
    outcome: str = ""
    """Once it is over, "won" or "lost"."""
    keys: str = ""
    rattles_at: int = 0
    """The tick from which a locked door rattles again."""
    flipped: bool = False
    flip_due: bool = False
    switches_at: int = 0
    """The tick from which a switch works again."""
    respawn_flipped: bool = False
    respawn_winged: bool = False


def tell(world: World, what: str, x: int, y: int, points: int = 0) -> None:
    world.score += points
    world.events.append((what, x, y, points))
