"""What the routes take and give. Chances run from 0 to 1."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from chalicelib.games.empires.amounts import Count, Gain, Resources, Skills
from chalicelib.games.empires.capital_models import (
    BuildingView,
    DilemmaView,
    EdictView,
    IncomeView,
    OrderView,
)
from chalicelib.games.empires.rules.content import Level, Resource, Skill
from chalicelib.games.empires.rules.state import Kind

RealmId = Annotated[str, Meta(max_length=40)]
EntryNumber = Annotated[int, Meta(ge=0, le=2**53)]


class NewRealm(Struct):
    """`house` is for a guest. A registered player brings their own."""

    house: Annotated[str, Meta(max_length=40)] | None = None


class SkillsToAdd(Struct, forbid_unknown_fields=True):
    fear: Count = 0
    magic: Count = 0
    trading: Count = 0
    wisdom: Count = 0


class Purchase(Struct, forbid_unknown_fields=True):
    peasants: Count = 0
    scrolls: Count = 0


class SpeedUp(Struct):
    """With these, nothing is charged for another attempt, or above that price."""

    attempt: int | None = None
    max_price: Annotated[float, Meta(ge=0)] | None = None


class ReadUpTo(Struct):
    through: EntryNumber


class RealmChoice(Struct):
    """Ids from `GET /realms`. A realm that is not named here stays set aside."""

    keep: RealmId
    give_up: Annotated[list[RealmId], Meta(max_length=1000)]


class ChronicleQuery(Struct):
    before: EntryNumber = 2**53
    limit: Annotated[int, Meta(ge=1, le=200)] = 40


class SkillHelp(Struct):
    skill: Skill
    weight: float
    adds: float
    per_point: float
    """What one more point would add."""


class Running(Struct):
    attempt: int
    started_at: datetime
    ends_at: datetime
    price: float


class Action(Struct):
    """`chance` is the realm's `base_chance` plus each of `reasons` and `bonus`, up to its best.

    Buildings, answers and edicts make the `bonus`, the `plunder` that comes with the reward, and
    the `salvage` after a failure. `covered_at` is when income will have brought what is `missing`.
    """

    id: str
    title: str
    story: str
    icon: str
    status: Literal["available", "running", "complete"]
    cost: Resources
    missing: Resources
    reward: Gain
    time: int
    chance: float
    reasons: list[SkillHelp]
    attempts: int
    running: Running | None
    x: int
    y: int
    best_skill: Skill
    bonus: float
    plunder: Resources
    salvage: Resources
    covered_at: datetime | None


class LabourView(Struct):
    id: Resource
    title: str
    yields: Resources
    time: int
    ends_at: datetime | None
    repeats: bool


class Prices(Struct):
    """What one of each costs, in coins."""

    peasants: float
    scrolls: float


class ChronicleEntry(Struct):
    number: int
    reign: int
    at: datetime
    kind: Kind
    title: str
    text: str
    subject: str | None
    change: Gain


class Chronicle(Struct):
    """Newest first. `next` is the `before` of the following page."""

    entries: list[ChronicleEntry]
    next: int | None


class LandView(Struct):
    """Coordinates run from 0 to 1,000. `seed` only scatters the scenery."""

    name: str
    seed: int
    castle: tuple[int, int]
    coast: list[tuple[int, int]]


class RealmView(Struct):
    """`news` holds the outcomes that have not been marked as read.

    `set_aside` counts the realms that the player brought as a guest, and has yet to choose among.
    `effects` are the sum of what its buildings, answers and edicts do. Until `changes_at`, nothing
    changes by itself but for `income`.
    """

    version: int
    now: datetime
    house: str | None
    reign: int
    began_at: datetime
    won_at: datetime | None
    level: Level
    resources: Resources
    skills: Skills
    skill_points: int
    renown: int
    base_chance: float
    best_chance: float
    price_per_second: float
    land: LandView
    actions: list[Action]
    labours: list[LabourView]
    market: Prices
    news: list[ChronicleEntry]
    set_aside: int
    buildings: list[BuildingView]
    plots: int
    gangs: int
    income: IncomeView
    queue: list[OrderView]
    queue_size: int
    dilemmas: list[DilemmaView]
    edicts: list[EdictView]
    effects: list[str]
    changes_at: datetime | None


class RealmOption(Struct):
    """`current` marks the one that every other route acts on."""

    id: str
    current: bool
    reign: int
    began_at: datetime
    level: Level
    land: str
    complete: int
    adventures: int
    renown: int
    resources: Resources
    allied: bool
    raiding: bool


class RealmOptions(Struct):
    realms: list[RealmOption]


class SetAsideRealm(Struct):
    """What the export holds of one."""

    realm: RealmView
    ledger: list[ChronicleEntry]
    alliance: str | None


class HouseStanding(Struct):
    id: str
    name: str
    realms: int
    renown: int


class HouseStandings(Struct):
    houses: list[HouseStanding]


class ReignSummary(Struct, omit_defaults=True):
    """What a result keeps. `glory` is its renown with what its edicts add."""

    reign: int
    level: Level
    won: bool
    edicts: list[str] = []
    glory: int | None = None
    played_s: int = 0
