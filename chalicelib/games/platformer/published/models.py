"""What the routes of published stages take and give, and what is stored."""

from msgspec import Struct

from chalicelib.creations.models import Creation
from chalicelib.games.platformer.models import Held, HopperSummary, Stage
from chalicelib.runs import rules_versions
from chalicelib.runs.rules_versions import CanPlay
from chalicelib.runs.tickets import Ticket


class Clear(Struct, kw_only=True):
    """A run that reached the flag, with all that is needed to play it again."""

    seed: int
    rules_version: int
    ticks: int
    score: int
    inputs: list[Held]


class Proof(Clear, kw_only=True):
    """An author's clear of the content whose hash is `item`."""

    draft_id: str
    item: str
    fingerprint: str | None
    published_as: str | None = None


class Terms(Struct):
    """What every run of a published stage shares."""

    code: str
    seed: int
    rules_version: int
    ticks: int


class ProvingOptions(Struct):
    draft: str


class PublishedOptions(Struct):
    published: str
    assist: bool


class NewProvingRun(CanPlay):
    """The server chooses the rules. If the caller names versions, they must include that one."""

    def require(self, version: int) -> int:
        if self.rules_versions is None and self.rules_version is None:
            return version
        return rules_versions.newest_shared([version], self.playable)


class NewPublishedRun(NewProvingRun):
    """A run with `assist` takes no rank, and is not counted."""

    assist: bool = False


class SharedTicket(Struct):
    id: str
    seed: int
    rules_version: int
    assist: bool
    stage: Stage


def shared_ticket(ticket: Ticket, stage: Stage, *, assist: bool) -> SharedTicket:
    return SharedTicket(
        id=ticket.id,
        seed=ticket.seed,
        rules_version=ticket.rules_version,
        assist=assist,
        stage=stage,
    )


class SharedSummary(HopperSummary):
    copied: bool


class SharedResult(SharedSummary):
    """`cleared` says whether it counts as a clear. One that is `copied` from another never does."""

    id: str
    score: int
    cleared: bool
    ranked: bool
    held: bool


class DraftProof(Struct):
    """`ticks` is the time of its author's clear of this very content, if they have made one.

    `published` is the id of the stage that it has become.
    """

    stage: Stage
    ticks: int | None
    published: str | None


class PublishedStage(Struct):
    """`author_ticks` is the time of its author's ghost, whose replay has the stage's `id`.

    `best_ticks` is the time of the caller's fastest clear.
    """

    id: str
    code: str
    board: str
    stage: Stage
    author_ticks: int
    best_ticks: int | None
    creation: Creation


class FoundStage(Struct):
    id: str


class Fall(Struct):
    """How many lives were lost on the tile in column `x` and row `y`."""

    x: int
    y: int
    lives: int


class Falls(Struct):
    falls: list[Fall]
