"""What the routes for alliances and raids take and give."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from chalicelib.games.empires.amounts import Count, Resources
from chalicelib.games.empires.models import EntryNumber
from chalicelib.games.empires.rules.content import Level, Skill
from chalicelib.games.empires.rules.raids import Ending, TargetId


class JoinAlliance(Struct):
    """Without an `id`, a new alliance is founded."""

    id: Annotated[str, Meta(max_length=40)] | None = None


class JoinRaid(Struct):
    number: EntryNumber


class NewRaid(JoinRaid):
    """`number` is the alliance's `next_raid`, so that a retry never calls a second one."""

    target: TargetId
    size: Annotated[int, Meta(ge=2, le=8)]


class Gift(Struct, forbid_unknown_fields=True):
    """`stage` is the one being built, counted from 1. No more is taken than it needs."""

    stage: Count
    peasants: Count = 0
    coins: Count = 0
    scrolls: Count = 0


class AllyParty(Struct):
    """`site` is the adventure's place in its level."""

    title: str
    site: int
    started_at: datetime
    ends_at: datetime


class Ally(Struct):
    """No two have the same `name`. One that is `set_aside` cannot act until it is chosen."""

    name: str
    house: str | None
    me: bool
    online: bool
    raiding: bool
    level: Level
    renown: int
    parties: list[AllyParty]
    id: str
    founder: bool
    set_aside: bool
    given: Resources
    """To the wonder."""


class RaidTarget(Struct):
    id: TargetId
    title: str
    stake: Resources
    share: Resources
    time: int
    base_chance: float
    helped_by: list[Skill]


class RaidView(Struct):
    """`due_at` is when it returns, or while it is mustering, when it is called off."""

    number: int
    target: TargetId
    size: int
    chance: float
    mustering: bool
    due_at: datetime
    caller: str | None
    """The id of the member who can call it off."""


class RaidOutcome(Struct):
    """`gain` is what each raider got."""

    number: int
    title: str
    at: datetime
    kind: Ending
    text: str
    gain: Resources


class WonderStage(Struct):
    title: str
    cost: Resources


class WonderView(Struct):
    """`complete` counts its stages, each of which adds `raid_chance_per_stage` to later raids."""

    name: str
    stages: list[WonderStage]
    complete: int
    needs: Resources
    """What the stage being built still lacks."""
    raid_chance_per_stage: float


class AllianceView(Struct):
    """`id` is the invitation."""

    id: str
    members: list[Ally]
    targets: list[RaidTarget]
    raid: RaidView | None
    next_raid: int
    last_raid: RaidOutcome | None
    wonder: WonderView


class Invitation(Struct):
    """What anyone who has the link may know."""

    founder: str
    house: str | None
    members: int
    full: bool


class AllianceReply(Struct):
    alliance: AllianceView | None
