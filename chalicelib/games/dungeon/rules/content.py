"""What the seed files describe."""

from typing import Literal, TypeAlias

from msgspec import Struct

from chalicelib.dice import SealedDice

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
RoomKind: TypeAlias = Literal["monsters", "guardian", "trap", "shrine", "treasure"]


class DiceFormula(Struct, frozen=True):
    """Such as 2d6+1. With no dice, a plain number."""

    count: int = 0
    sides: int = 1
    bonus: int = 0

    def roll(self, dice: SealedDice, times: int = 1) -> int:
        return sum(dice.below(self.sides) + 1 for _ in range(self.count * times)) + self.bonus

    def plus(self, bonus: int) -> "DiceFormula":
        return DiceFormula(self.count, self.sides, self.bonus + bonus)

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


class Species(Struct, frozen=True):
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


class Dungeon(Struct, frozen=True):
    rooms_per_checkpoint: int
    relic: str
    relic_bonus: int
    monsters: list[Species]
    items: list[Item]
    rooms: list[Chamber]
