"""A run, and the events that tell it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules.content import Chamber, Dungeon, Item, Species
from chalicelib.games.dungeon.rules.versions import VERSIONS, Rules

T = TypeVar("T")

HeroClass: TypeAlias = Literal["warrior", "rogue", "mage"]
Phase: TypeAlias = Literal["creation", "encounter", "combat", "feature", "cleared", "checkpoint"]
RunStatus: TypeAlias = Literal["active", "escaped", "dead"]
Happening: TypeAlias = Literal[
    "room", "note", "roll", "hit", "critical", "miss", "harm", "spell", "heal", "slain", "loot",
    "loss", "level", "death", "escape",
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
    # These last for one fight.
    poisoned: int = 0
    stunned: bool = False
    might: int = 0
    hardness: int = 0


class Monster(Struct):
    name: str
    species: Species
    hp: int
    asleep: int = 0
    wound_up: bool = False
    risen: bool = False
    stolen: int = 0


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

    @property
    def rules(self) -> Rules:
        return VERSIONS[self.rules_version]

    @property
    def score(self) -> int:
        return self.hero.xp + self.hero.gold


class DungeonEvent(Struct, frozen=True, omit_defaults=True):
    """`who` is a monster's place in the room, or -1 for the hero. `hp` is theirs afterwards."""

    kind: Happening
    text: str
    who: int | None = None
    by: int | None = None
    amount: int | None = None
    hp: int | None = None
    die: int | None = None


class Turn(Struct):
    """One move being played out."""

    run: Run
    dungeon: Dungeon
    events: list[DungeonEvent] = []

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

    def tell(self, kind: Happening, text: str, **details: int | None) -> None:
        self.events.append(DungeonEvent(kind, text, **details))


def pick(dice: SealedDice, options: Sequence[T]) -> T:
    return options[dice.below(len(options))]
