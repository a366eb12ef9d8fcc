"""What the seed files describe."""

from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from chalicelib.games.empires.rules.powers import Powers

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

    def __mul__(self, times: int) -> "Goods":
        return Goods(self.peasants * times, self.coins * times, self.scrolls * times)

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

    @property
    def best_skill(self) -> Skill:
        return max(SKILLS, key=self.weights.__getitem__)


class Storey(Struct, frozen=True):
    """One level of a building. Its powers replace those of the level before."""

    cost: Goods
    powers: Powers
    after: int
    """How many adventures must be complete."""
    points: int
    """How many the building's skill must have."""


class Building(Struct, frozen=True):
    id: str
    name: str
    text: str
    picture: str
    skill: Skill | None
    levels: list[Storey]


class Answer(Struct, frozen=True):
    label: str
    outcome: str
    cost: Goods
    gain: Reward
    powers: Powers
    skill: Skill | None
    points: int


class Dilemma(Struct, frozen=True):
    id: str
    title: str
    text: str
    icon: str
    level: Level
    """The first on which it may come."""
    follows: tuple[str, int] | None
    """The dilemma, and the answer to it counted from 1, of which this is a sequel."""
    answers: list[Answer]


class World(Struct, frozen=True, omit_defaults=True, dict=True):
    start: Reward
    levels: dict[Level, list[Adventure]]
    buildings: list[Building] = []
    dilemmas: dict[str, Dilemma] = {}

    @cached_property
    def adventures(self) -> dict[str, tuple[Level, Adventure]]:
        return {each.id: (level, each) for level, all in self.levels.items() for each in all}

    @cached_property
    def costs(self) -> dict[Level, Goods]:
        """Return what one attempt at each of a level's adventures costs."""
        return {
            level: sum((each.cost for each in adventures), NOTHING)
            for level, adventures in self.levels.items()
        }
