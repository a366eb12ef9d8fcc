"""A realm, and the ledger entries through which all its resources change."""

from typing import Literal, TypeAlias

from msgspec import Struct

from chalicelib.games.empires.rules import tuning
from chalicelib.games.empires.rules.content import (
    LEVELS,
    NOTHING,
    Goods,
    Level,
    Resource,
    Reward,
    Skill,
    World,
)
from chalicelib.games.empires.rules.edicts import EdictId
from chalicelib.games.empires.rules.powers import Power, Powers
from chalicelib.games.empires.rules.versions import VERSIONS, Rules
from chalicelib.problems import Problem

Kind: TypeAlias = Literal[
    "founded", "skills", "started", "hastened", "success", "failure", "labour", "level", "victory",
    "abdicated", "pledged", "refund", "bought", "removed", "income", "built", "razed", "decided",
    "gave",
]  # fmt: skip


class Entry(Struct, frozen=True):
    number: int
    reign: int
    at: int
    kind: Kind
    title: str
    text: str = ""
    change: Reward = Reward()
    renown: int = 0
    subject: str | None = None
    """The id of the adventure, labour, building or dilemma, or the level that opened."""


class Site(Struct, omit_defaults=True):
    """An adventure's place on this realm's map, and how it stands."""

    x: int
    y: int
    attempts: int = 0
    complete: bool = False


class Party(Struct, frozen=True):
    left_at: int
    returns_at: int
    succeeds: bool
    """Rolled as it leaves. No reply may show this."""
    chance: int


class Labour(Struct):
    resource: Resource
    ends_at: int
    yields: Goods
    """Of a single round. One that repeats yields whatever the realm's labours do as each ends."""
    repeats: bool = False


class Order(Struct):
    """An adventure in the queue."""

    id: str
    seed: int
    """Of its outcomes. No reply may show this."""
    retry: bool = False
    tries_left: int = 1


class Built(Struct):
    plot: int
    level: int = 0


class Realm(Struct):
    rules_version: int
    reign: int
    began_at: int
    map_seed: int
    skills: dict[Skill, int]
    goods: Goods = NOTHING
    points: int = 0
    level: Level = "easy"
    sites: dict[str, Site] = {}
    parties: dict[str, Party] = {}
    labours: list[Labour] = []
    renown: int = 0
    won_at: int | None = None
    entries: int = 0
    """How many the ledger holds, over all reigns."""
    unread: list[Entry] = []
    """Outcomes that the player has not been shown."""
    queue: list[Order] = []
    buildings: dict[str, Built] = {}
    dilemmas: list[str] = []
    """Those that wait for an answer."""
    answers: dict[str, int] = {}
    edicts: list[EdictId] = []
    powers: Powers = {}
    """The sum of those of its buildings, answers and edicts."""
    booked_at: int = 0
    """The time up to which income is in the ledger."""
    ordered_at: int = 0
    """The time of the last order, from which the stores fill."""
    gathered: Goods = NOTHING
    """The income that has been booked since then, and that the player has not been shown."""
    queue_paid: Goods = NOTHING
    """What parties that left the queue have paid over the same time."""

    @property
    def rules(self) -> Rules:
        return VERSIONS[self.rules_version]

    def power(self, power: Power) -> int:
        return self.powers.get(power, 0)

    def completed(self, world: World) -> int:
        behind = sum(len(world.levels[level]) for level in LEVELS[: LEVELS.index(self.level)])
        return behind + sum(site.complete for site in self.sites.values())


def payment(realm: Realm, cost: Goods) -> Reward:
    if (missing := realm.goods.short_of(cost)) != NOTHING:
        raise Problem(409, "cannot_afford", f"You are short of {missing}.")
    return Reward(-cost)


def enter(
    realm: Realm,
    at: int,
    kind: Kind,
    title: str,
    text: str = "",
    *,
    change: Reward | None = None,
    renown: int = 0,
    subject: str | None = None,
) -> Entry:
    """Apply a change and return its entry.

    Nothing else changes resources, so the ledger adds up.
    """
    change = change or Reward()
    realm.goods += change.goods
    realm.points += change.points
    for skill, gain in change.skills.items():
        realm.skills[skill] += gain
    realm.renown += renown
    realm.entries += 1
    return Entry(realm.entries, realm.reign, at, kind, title, text, change, renown, subject)


def report(realm: Realm, *entries: Entry) -> list[Entry]:
    """Add entries to the news."""
    realm.unread = [*realm.unread, *entries][-tuning.UNREAD_KEPT :]
    return list(entries)
