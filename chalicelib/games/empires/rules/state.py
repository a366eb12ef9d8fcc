"""A realm, and the ledger entries through which all its resources change."""

from typing import Literal, TypeAlias

from msgspec import Struct

from chalicelib.games.empires.rules.content import NOTHING, Goods, Level, Resource, Reward, Skill
from chalicelib.games.empires.rules.versions import VERSIONS, Rules

Kind: TypeAlias = Literal[
    "founded", "skills", "started", "hastened", "success", "failure", "labour", "level", "victory",
    "abdicated", "pledged", "refund", "bought", "removed",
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
    """The id of the adventure or labour, or the level that opened."""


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


class Labour(Struct, frozen=True):
    resource: Resource
    began_at: int
    ends_at: int
    yields: Goods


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
    labour: Labour | None = None
    renown: int = 0
    won_at: int | None = None
    entries: int = 0
    """How many the ledger holds, over all reigns."""
    unread: list[Entry] = []
    """Outcomes that the player has not been shown."""

    @property
    def rules(self) -> Rules:
        return VERSIONS[self.rules_version]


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
