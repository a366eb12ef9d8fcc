"""What the routes take and give. Chances run from 0 to 1."""

from datetime import date, datetime
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from chalicelib.games.dungeon.rules.content import ItemKind, RoomKind, Step
from chalicelib.games.dungeon.rules.state import (
    AS_STORED,
    DungeonEvent,
    HeroClass,
    IntentKind,
    Phase,
    RunStatus,
    Stats,
)
from chalicelib.runs.watching import Watched

GAME = "dungeon"
MOST_TIERS = 5

Score = Annotated[int, Meta(ge=3, le=18)]
MonsterRank: TypeAlias = Literal["common", "elite", "guardian"]


class ContestRef(Struct):
    club_id: Annotated[str, Meta(max_length=80)]
    id: Annotated[str, Meta(max_length=80)]


class NewHero(Struct):
    """`stats` is for "points"; without it they are spread evenly. The class is the first move.

    `tier` is one that the caller has opened, or 0 for the plain dungeon. With `contest`, the run
    spends a try at one of the caller's club's.
    """

    name: Annotated[str, Meta(max_length=200)]
    method: Literal["roll", "points"]
    stats: Stats | None = None
    daily: bool = False
    tier: Annotated[int, Meta(ge=0, le=MOST_TIERS)] = 0
    contest: ContestRef | None = None


class DungeonMove(Struct):
    version: Annotated[int, Meta(ge=0, le=2**31)]
    move: Annotated[str, Meta(max_length=60)]


class LeanMove(DungeonMove):
    """With `by_index`, a number in a list of the reply stands for that entry of the old list."""

    by_index: bool = False


class PreviewQuery(Struct):
    strength: Score
    intelligence: Score
    dexterity: Score
    constitution: Score


class DelveQuery(Struct):
    """With `whole_log`, the `log` goes back to the first move."""

    whole_log: bool = False


class DuelRunQuery(Struct):
    """With `drop_none`, a caller at the limit of unfinished runs gets 409 `too_many_runs`."""

    drop_none: bool = False


class PastRunsQuery(Struct):
    """`before` is the `next` of the page before."""

    before: Annotated[str, Meta(max_length=64)] | None = None


class Sheet(Struct, rename=AS_STORED):
    hero_class: HeroClass
    max_hp: int
    ac: int
    accuracy: int
    damage: str
    spell_power: int
    max_focus: int
    spots_traps: float
    ability: str


class Preview(Struct):
    """`costs` gives the points that each score takes from the `pool`."""

    pool: int
    costs: dict[str, int]
    sheets: list[Sheet]


class ItemView(Struct):
    name: str
    icon: str
    kind: ItemKind
    detail: str
    price: int


class BoonView(Struct):
    """A perk, a relic or a tier's handicap. `price` is its drawback, if it has one."""

    name: str
    icon: str
    detail: str
    price: str


class DoorView(Struct):
    """What can be told of the room behind a door. `danger` runs from 0, for none, to 3."""

    kind: Literal["monsters", "elite", "guardian", "trap", "shrine", "treasure", "event"]
    danger: int
    hint: str


class IntentView(Struct, omit_defaults=True):
    """What a monster will do before the hero's next turn, unless it is stopped.

    `low` to `high` is the damage of each of its `blows` (for `wind_up`, of the smash to come), or
    the HP that it heals, or the gold that it takes. `breaks_at` is the damage that interrupts it.
    """

    kind: IntentKind
    text: str
    low: int = 0
    high: int = 0
    blows: int = 0
    breaks_at: int = 0


class MonsterView(Struct, omit_defaults=True):
    """One that has `fled` has no HP. `phase` counts the changes of a boss's pattern."""

    name: str
    icon: str
    guardian: bool
    hp: int
    max_hp: int
    ac: int
    damage: str
    traits: list[str]
    chance_to_hit: float
    chance_to_be_hit: float
    intent: IntentView | None = None
    elite: bool = False
    phase: int = 0
    poison: int = 0
    exposed: bool = False
    summoned: bool = False
    fled: bool = False


class Scene(Struct, rename=AS_STORED):
    """All that is pictured. `order` lists who acts, as in events, with their initiative.

    `perks` and `relics` are those on offer. `weapon` and `armour` are the icons of the hero's gear.
    """

    title: str
    text: str
    kind: RoomKind
    icon: str
    phase: Phase
    depth: int
    cleared: int
    rooms_per_checkpoint: int
    monsters: list[MonsterView]
    order: list[tuple[int, int]]
    items: list[ItemView]
    hero_class: HeroClass
    level: int
    hp: int
    max_hp: int
    xp: int
    gold: int
    seed: int = 0
    elite: bool = False
    doors: list[DoorView] = []
    perks: list[BoonView] = []
    relics: list[BoonView] = []
    weapon: str = ""
    armour: str = ""
    shield: int = 0


class Frame(Struct):
    """One move: what happened, and how things stood after it."""

    events: list[DungeonEvent]
    scene: Scene


class HeroView(Struct):
    name: str
    stats: Stats
    sheet: Sheet
    focus: int
    next_level_at: int | None
    conditions: list[str]
    weapon: ItemView
    armour: ItemView
    pack: list[ItemView]
    pack_size: int
    perks: list[BoonView]
    relics: list[BoonView]
    handicaps: list[BoonView]


class Choice(Struct, omit_defaults=True):
    """`slot` is set for a move with an item of the pack. `note` says what else it would do."""

    move: str
    label: str
    detail: str
    slot: int | None
    note: str = ""


class SoldWare(Struct):
    """`place` is where it stood among all that the merchant first offered."""

    place: int
    item: ItemView


class RunView(Struct):
    """`events` are those of the last move, and `log` those of the moves shortly before it.

    `unavailable` has the uses of items that are not among the `choices`, with why as the `detail`.
    `duel` is the id of the friend's challenge that it is a try at, if it is one.
    """

    id: str
    version: int
    status: RunStatus
    score: int
    ending: str
    hero: HeroView
    scene: Scene
    choices: list[Choice]
    unavailable: list[Choice]
    events: list[DungeonEvent]
    log: list[DungeonEvent]
    day: date | None
    tier: int
    sold: list[SoldWare] = []
    contest: ContestRef | UnsetType = UNSET
    duel: str | UnsetType = UNSET


class RunChanges(Struct):
    """The fields of the run that a move changed, apart from `log`.

    Merge objects into the run as it was, field by field. Any other value, null too, replaces.
    """

    changes: dict[str, Any]


class DungeonReplay(Struct):
    about: Watched
    frames: list[Frame]


class PastRun(Struct, rename=AS_STORED):
    """`calling` means nothing until `has_class`. `day` is set for a daily challenge.

    An unfinished run is deleted at `expires_at`, unless it is played before then.
    """

    id: str
    name: str
    hero_class: HeroClass
    level: int
    depth: int
    status: RunStatus
    score: int
    ending: str
    started_at: datetime
    has_class: bool
    day: date | None
    tier: int
    expires_at: datetime | UnsetType = UNSET
    contest: ContestRef | UnsetType = UNSET
    duel: str | UnsetType = UNSET


class PastRuns(Struct):
    runs: list[PastRun]
    next: str | None


class TierView(Struct):
    """A run on a tier has its `handicap` and those of the tiers before it.

    `opened_by` is the caller's run that first beat the tier before.
    """

    tier: int
    handicap: BoonView
    board: str
    open: bool
    opened_by: str | None


class Tiers(Struct):
    tiers: list[TierView]


class PhaseView(Struct):
    """The pattern that a monster changes to when its HP falls to `below` percent."""

    below: int
    pattern: list[Step]


class SpeciesView(Struct):
    """A monster's figures in the plain dungeon. It repeats its `pattern`, a step each turn."""

    name: str
    hp: int
    ac: int
    accuracy: int
    damage: str
    xp: int
    gold: str
    traits: list[str]
    pattern: list[Step]
    phases: list[PhaseView]
    summons: str


class BestiaryMonster(Struct):
    icon: str
    depth: int
    rank: MonsterRank
    met: SpeciesView | None


class BestiaryRelic(Struct):
    icon: str
    met: BoonView | None


class Bestiary(Struct):
    """All that the dungeon holds. An entry's `met` is null until the caller has met it."""

    monsters: list[BestiaryMonster]
    relics: list[BestiaryRelic]


class DelveSummary(Struct, rename=AS_STORED):
    """What a result keeps. `relic` is whether the last boss was beaten."""

    escaped: bool
    relic: bool
    depth: int
    hero_class: str | None
    xp: int
    gold: int
    tier: int = 0
    relics_held: int = 0
    second_ability: bool = False
    played_s: int = 0
