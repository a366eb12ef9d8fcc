"""What the routes take and give about the capital, orders, dilemmas and edicts."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from chalicelib.games.empires.amounts import Count, Gain, Resources
from chalicelib.games.empires.rules.content import Resource, Skill
from chalicelib.games.empires.rules.edicts import EdictId

MilestoneKind = Literal["founded", "success", "failure", "level", "victory", "built", "decided"]


class LabourOrder(Struct):
    """With `repeat` it goes on until stopped, and if no gang is free, one is moved to it.

    That is the gang at `instead_of`, or else the one that was given its order longest ago.
    """

    repeat: bool = False
    instead_of: Resource | None = None


class QueueOrder(Struct, forbid_unknown_fields=True):
    retry: bool = False


class Construction(Struct, forbid_unknown_fields=True):
    """With `level`, nothing is charged for any other."""

    level: Count | None = None


class Decision(Struct):
    answer: Count
    """Counted from 1."""


class NewReign(Struct):
    edicts: Annotated[list[EdictId], Meta(max_length=20)] = []


class StoreyView(Struct):
    """A level's `effects` replace those of the one before."""

    cost: Resources
    effects: list[str]


class BuildingView(Struct):
    """`level` is 0 until it is built. `cost` is that of the next, and null at the highest.

    One that is not `known` is yet to appear. `barred` says what the next level needs besides its
    cost, and `covered_at` is when income will have brought what is `missing` of that.
    """

    id: str
    name: str
    text: str
    picture: str
    skill: Skill | None
    known: bool
    level: int
    plot: int | None
    cost: Resources | None
    missing: Resources
    covered_at: datetime | None
    barred: str | None
    levels: list[StoreyView]


class StreamView(Struct):
    """`yields` comes at `next_at`, and then `every` so many seconds, up to any `until`."""

    yields: Resources
    next_at: datetime
    every: int
    until: datetime | None


class Rates(Struct):
    peasants: float
    coins: float
    scrolls: float


class IncomeView(Struct):
    """Buildings stop at `stores_full_at`, which every order puts off. It is null if none produces.

    `gathered` has come in since the last order, or since news was last marked as read. Over the
    same time, parties that left the queue have paid `queue_paid`.
    """

    per_minute: Rates
    streams: list[StreamView]
    gathered: Resources
    queue_paid: Resources
    store_hours: int
    stores_full_at: datetime | None


class OrderView(Struct):
    """`id` is the adventure's. One that is to be retried keeps its place while it is out."""

    id: str
    retry: bool
    tries_left: int


class AnswerView(Struct):
    """`barred` says what it needs besides its cost. `effects` last for the reign."""

    number: int
    label: str
    cost: Resources
    missing: Resources
    gain: Gain
    effects: list[str]
    skill: Skill | None
    barred: str | None


class DilemmaView(Struct):
    """`recalls` is the earlier answer that has led to it."""

    id: str
    title: str
    text: str
    icon: str
    recalls: str | None
    answers: list[AnswerView]


class EdictView(Struct):
    """`glory` is the share that it adds to renown, on the board of edicts."""

    id: EdictId
    title: str
    text: str
    glory: float
    in_force: bool


class Milestone(Struct):
    """`renown` and `complete` are the reign's totals by then."""

    at: datetime
    kind: MilestoneKind
    title: str
    renown: int
    complete: int


class Story(Struct):
    """Oldest first. A `level` milestone names each land after the first."""

    milestones: list[Milestone]
    first_land: str
