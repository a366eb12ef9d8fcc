"""What the seed files describe."""

from typing import Literal, TypeAlias

from msgspec import Struct

Level: TypeAlias = Literal["easy", "medium", "hard"]
Skill: TypeAlias = Literal["fear", "magic", "trading", "wisdom"]
Resource: TypeAlias = Literal["peasants", "coins", "scrolls"]

LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
SKILLS: tuple[Skill, ...] = ("fear", "magic", "trading", "wisdom")
RESOURCES: tuple[Resource, ...] = ("peasants", "coins", "scrolls")
TENTHS = 10


class Goods(Struct, frozen=True):
    peasants: int = 0
    coins: int = 0
    """Coins are counted in tenths."""
    scrolls: int = 0

    def __getitem__(self, resource: Resource) -> int:
        amount: int = getattr(self, resource)
        return amount

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(
            self.peasants + other.peasants, self.coins + other.coins, self.scrolls + other.scrolls
        )

    def __neg__(self) -> "Goods":
        return Goods(-self.peasants, -self.coins, -self.scrolls)

    def short_of(self, cost: "Goods") -> "Goods":
        return Goods(
            max(0, cost.peasants - self.peasants),
            max(0, cost.coins - self.coins),
            max(0, cost.scrolls - self.scrolls),
        )

    def __str__(self) -> str:
        amounts = self.peasants, self.coins / TENTHS, self.scrolls
        return ", ".join(
            f"{amount:.10g} {name[:-1] if amount == 1 else name}"
            for name, amount in zip(RESOURCES, amounts, strict=True)
            if amount
        )


NOTHING = Goods()


class Reward(Struct, frozen=True):
    goods: Goods = NOTHING
    skills: dict[Skill, int] = {}
    points: int = 0
    """Skill points for the player to place."""


class Adventure(Struct, frozen=True):
    id: str
    title: str
    icon: str
    cost: Goods
    reward: Reward
    weights: dict[Skill, int]
    """How much each skill helps, in hundredths."""
    seconds: int
    story: str
    success: str
    failure: str


class World(Struct, frozen=True):
    start: Reward
    levels: dict[Level, list[Adventure]]
