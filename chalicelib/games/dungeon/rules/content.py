"""What the seed files describe."""

from typing import Literal, TypeAlias

from msgspec import Struct

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules.powers import Bonus, Change, Reaction

DEPTHS = ("easy", "medium", "hard", "lair")

Trait: TypeAlias = Literal[
    "poison", "thief", "healer", "regenerates", "twice", "drains", "stuns", "enrages", "thorns",
    "explodes", "winds_up", "pack", "undying", "ambush", "corrodes", "saps", "warded", "ethereal",
    "dread",
]  # fmt: skip
ItemKind: TypeAlias = Literal["weapon", "armour", "potion", "scroll"]
Effect: TypeAlias = Literal[
    "heal", "might", "stoneskin", "focus", "vigour", "blast", "bolt", "sleep", "vanish", "enchant"
]
RoomKind: TypeAlias = Literal["monsters", "guardian", "trap", "shrine", "treasure", "event"]
HeroClass: TypeAlias = Literal["warrior", "rogue", "mage"]
Stat: TypeAlias = Literal["strength", "intelligence", "dexterity", "constitution"]
Step: TypeAlias = Literal["strike", "flurry", "wind_up", "guard", "heal", "steal", "summon", "run"]


class DiceFormula(Struct, frozen=True):
    """Such as 2d6+1. With no dice, a plain number."""

    count: int = 0
    sides: int = 1
    bonus: int = 0

    def roll(self, dice: SealedDice, times: int = 1) -> int:
        return sum(dice.below(self.sides) + 1 for _ in range(self.count * times)) + self.bonus

    def plus(self, bonus: int) -> "DiceFormula":
        return DiceFormula(self.count, self.sides, self.bonus + bonus)

    @property
    def lowest(self) -> int:
        return self.count + self.bonus

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.bonus

    @property
    def mean(self) -> float:
        return (self.lowest + self.highest) / 2

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


class BossPhase(Struct, frozen=True):
    """The pattern that a monster changes to when its HP falls to `below` percent."""

    below: int
    text: str
    pattern: list[Step]


class Species(Struct, frozen=True, omit_defaults=True):
    name: str
    icon: str
    depth: int
    """The depth at which it lives, from 1 to 4."""
    guardian: bool
    hp: int
    ac: int
    accuracy: int
    damage: DiceFormula
    initiative: int
    xp: int
    gold: DiceFormula
    traits: list[Trait]
    pattern: list[Step] = []
    """What it does, turn by turn and over again. With none, that follows from its traits."""
    phases: list[BossPhase] = []
    summons: str = ""
    """The name of the common monster that its `summon` calls."""


class Item(Struct, frozen=True):
    name: str
    icon: str
    kind: ItemKind
    depth: int
    price: int
    power: DiceFormula = DiceFormula()
    """A weapon's damage, an armour's protection, or the strength of an effect."""
    accuracy: int = 0
    spell: int = 0
    effect: Effect | None = None


class Chamber(Struct, frozen=True):
    title: str
    text: str
    kind: RoomKind
    depth: int
    """The depth at which it is found, or 0 for any."""
    icon: str


class Ability(Struct, frozen=True):
    """A second ability. `power` is added to a weapon's blow, or is all of a spell's damage."""

    focus: int
    aim: Literal["one", "all"]
    by: Literal["weapon", "spell", "nothing"]
    power: DiceFormula
    then: list[Change]


class Boon(Struct, frozen=True, omit_defaults=True):
    """A perk, a relic or a tier's handicap: whatever changes the rules for the rest of a run."""

    name: str
    icon: str
    bonuses: list[Bonus] = []
    reactions: list[Reaction] = []
    hero_class: HeroClass | None = None
    """The only class to which it is offered."""
    ability: Ability | None = None


class Consequence(Struct, frozen=True):
    text: str
    changes: list[Change]


class Answer(Struct, frozen=True):
    """One way to meet an event. With no `test`, it always succeeds."""

    label: str
    success: Consequence
    test: Stat | None = None
    difficulty: int = 0
    failure: Consequence | None = None


class Event(Struct, frozen=True):
    chamber: Chamber
    answers: list[Answer]


class Dungeon(Struct, frozen=True, omit_defaults=True):
    rooms_per_checkpoint: int
    relic: str
    relic_bonus: int
    monsters: list[Species]
    items: list[Item]
    rooms: list[Chamber]
    elites: list[Species] = []
    perks: list[Boon] = []
    relics: list[Boon] = []
    events: list[Event] = []
    tiers: list[Boon] = []
    """A run on a tier carries its handicap and those of all the tiers before it."""
