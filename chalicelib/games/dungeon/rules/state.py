"""A run, and the events that tell it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules.content import Answer, Boon, Chamber, Dungeon, Item, Species
from chalicelib.games.dungeon.rules.content import HeroClass as HeroClass
from chalicelib.games.dungeon.rules.powers import Passive, Reaction, Trigger
from chalicelib.games.dungeon.rules.versions import VERSIONS, Rules

T = TypeVar("T")

Phase: TypeAlias = Literal["creation", "encounter", "combat", "feature", "cleared", "checkpoint"]
RunStatus: TypeAlias = Literal["active", "escaped", "dead"]
Happening: TypeAlias = Literal[
    "room", "note", "roll", "hit", "critical", "miss", "harm", "spell", "heal", "slain", "loot",
    "loss", "level", "death", "escape",
]  # fmt: skip
IntentKind: TypeAlias = Literal[
    "strike", "flurry", "wind_up", "smash", "guard", "heal", "steal", "summon", "run", "idle",
]  # fmt: skip
Act: TypeAlias = Literal[
    "wind_up", "smash", "guard", "steal", "summon", "run", "idle", "phase",
    "ability", "defend", "block", "parry", "interrupt", "shield", "poison", "perk", "relic",
]  # fmt: skip

AS_STORED = {"hero_class": "calling"}
"""The name under which saves and replies hold a hero's class."""
HERO = -1
"""Where monsters are known by their place in the room."""


class Stats(Struct, frozen=True):
    strength: int
    intelligence: int
    dexterity: int
    constitution: int


class Hero(Struct, rename=AS_STORED):
    name: str
    stats: Stats
    hero_class: HeroClass
    weapon: Item
    armour: Item
    pack: list[Item] = []
    level: int = 1
    xp: int = 0
    gold: int = 0
    hp: int = 0
    focus: int = 0
    vigour: int = 0
    blessings: int = 0
    perks: list[Boon] = []
    relics: list[Boon] = []
    handicaps: list[Boon] = []
    """Those of the run's tier."""
    bonuses: dict[Passive, int] = {}
    """The sums of the boons' bonuses that have no condition."""
    # These last for one fight.
    poisoned: int = 0
    stunned: bool = False
    might: int = 0
    hardness: int = 0
    shield: int = 0
    defending: bool = False
    """Whether their last turn was spent defending."""

    @property
    def boons(self) -> list[Boon]:
        return self.handicaps + self.perks + self.relics

    def bonus(self, to: Passive) -> int:
        return self.bonuses.get(to, 0)


class Monster(Struct, omit_defaults=True):
    name: str
    species: Species
    hp: int
    asleep: int = 0
    wound_up: bool = False
    risen: bool = False
    stolen: int = 0
    intent: IntentKind | None = None
    step: int = 0
    """Its place in its pattern."""
    phase: int = 0
    """How many of its species' phases it has entered."""
    battered: int = 0
    """The damage that it has taken since it began what it intends."""
    poison: int = 0
    exposed: bool = False
    weakened: int = 0
    enraged: bool = False
    """Set as it plans, so that the figures of an intent hold."""
    summoned: bool = False
    fled: bool = False


class Room(Struct):
    chamber: Chamber
    monsters: list[Monster] = []
    items: list[Item] = []
    """The items that are on the floor, in a chest, or for sale."""
    gold: int = 0
    rigged: bool = False
    noticed: bool = False
    order: list[tuple[int, int]] = []
    """Who acts, with their initiative, highest first."""
    seed: int = 0
    """Varies its picture."""
    elite: bool = False
    detour: bool = False
    """A detour on the way back to a guardian earns nothing, and does not count."""
    relic_count: int = 0
    """How many relics it offers a choice of, once it is cleared."""
    relics: list[Boon] = []
    answers: list[Answer] = []


class Run(Struct):
    rooms_key: str
    dice: SealedDice
    hero: Hero
    room: Room
    phase: Phase = "creation"
    status: RunStatus = "active"
    depth: int = 1
    cleared: int = 0
    """How many rooms of this depth have been cleared."""
    flights: int = 0
    """How often the hero has fled from the room that is to be cleared next."""
    moves: int = 0
    ending: str = ""
    rules_version: int = 1
    tier: int = 0
    doors: list[Room] = []
    perks_owed: int = 0
    seen: list[str] = []
    """The titles of the last few rooms, newest first."""
    monsters_met: list[str] = []
    relics_met: list[str] = []
    events_met: list[str] = []
    lasting_gains: dict[str, int] = {}
    """How often each boon has made each of them, since a room was last cleared."""

    @property
    def rules(self) -> Rules:
        return VERSIONS[self.rules_version]

    @property
    def score(self) -> int:
        return self.hero.xp + self.hero.gold


class DungeonEvent(Struct, frozen=True, omit_defaults=True):
    """`who` is a monster's place in the room, or -1 for the hero. `hp` is theirs afterwards.

    `act` says more exactly what was done, where that has a motion of its own.
    """

    kind: Happening
    text: str
    who: int | None = None
    by: int | None = None
    amount: int | None = None
    hp: int | None = None
    die: int | None = None
    act: Act | None = None


class Response(Struct):
    """A boon's reaction that is still to be made, with the triggers that led to it."""

    boon: str
    reaction: Reaction
    place: int | None
    causes: frozenset[Trigger]


class Turn(Struct):
    """One move being played out."""

    run: Run
    dungeon: Dungeon
    events: list[DungeonEvent] = []
    responses: list[Response] = []
    reacting: frozenset[Trigger] = frozenset()
    """The triggers that are being answered, none of which can set itself off again."""

    @property
    def hero(self) -> Hero:
        return self.run.hero

    @property
    def room(self) -> Room:
        return self.run.room

    @property
    def foes(self) -> dict[int, Monster]:
        return {place: each for place, each in enumerate(self.run.room.monsters) if each.hp > 0}

    def d20(self) -> int:
        return self.run.dice.below(20) + 1

    def tell(
        self, kind: Happening, text: str, act: Act | None = None, **details: int | None
    ) -> None:
        self.events.append(DungeonEvent(kind, text, act=act, **details))


def pick(dice: SealedDice, options: Sequence[T]) -> T:
    return options[dice.below(len(options))]


def draw(dice: SealedDice, options: Sequence[T], count: int) -> list[T]:
    """Pick that many different options, or all that there are, in a random order."""
    left = list(options)
    return [left.pop(dice.below(len(left))) for _ in range(min(count, len(left)))]
