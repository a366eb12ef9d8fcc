"""What the routes take and give, and what is stored."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from chalicelib.games.platformer.rules.tuning import DOWN, JUMP, LEFT, LONGEST_RUN, RIGHT, RUN
from chalicelib.runs.rules_versions import CanPlay
from chalicelib.runs.watching import Watched

STAGE_ID = "^[1-9][0-9]?-[1-9][0-9]?$"
"""A world and a place in it, such as 3-1."""

StageId: TypeAlias = Annotated[str, Meta(pattern=STAGE_ID)]
DAILY_STAGE_ID = "daily"
"""The id of the stage that is put together each day."""
StageIdOrDaily: TypeAlias = Annotated[str, Meta(pattern=f"{STAGE_ID}|^{DAILY_STAGE_ID}$")]
Look: TypeAlias = Literal[
    "meadow", "cavern", "treetops", "frost", "clouds", "foundry", "marsh", "dunes", "storm"
]
Music: TypeAlias = Literal["sunny", "brisk", "moonlit", "caravan", "tempest"]

ALL_BUTTONS = LEFT | RIGHT | JUMP | RUN | DOWN
Held = tuple[Annotated[int, Meta(ge=1, le=LONGEST_RUN)], Annotated[int, Meta(ge=0, le=ALL_BUTTONS)]]
"""One input of a log: a number of ticks, and the buttons held through them."""


class Stage(Struct, frozen=True, omit_defaults=True):
    """`music` is left out unless it was chosen, so that it is no part of other stages' hashes."""

    id: str
    title: str
    look: Look
    hint: str
    seconds: int
    rows: list[str]
    music: Music | None = None


class Trial(Struct):
    """A stage's time trial, in ticks.

    `medals` are the longest times that earn gold, silver and bronze, if the stage has been timed.
    `best` is the caller's fastest clear, and `best_run` its id.
    """

    medals: list[int] | None = None
    best: int | None = None
    best_run: str | None = None


class StageInfo(Struct):
    """`picture` is a stretch of the stage's rows."""

    id: StageId
    title: str
    look: Look
    hint: str
    locked: bool
    cleared: bool
    secret_found: bool
    best: int | None
    best_run: str | None
    trial: Trial
    picture: list[str]


class Stages(Struct):
    stages: list[StageInfo]


class OpenStage(Struct):
    """`rules_versions` are those that can play it."""

    stage: Stage
    rules_versions: list[int]
    medals: list[int] | None
    picture: list[str]


class OpenStages(Struct):
    stages: list[OpenStage]


class HopperOptions(Struct):
    stage: StageIdOrDaily
    assist: bool = False
    day: date | None = None
    lent: bool = False
    """A contest has let the player into a locked stage. The run is on no board, and opens none."""


class NewHopperRun(CanPlay):
    """With `daily`, the stage "daily" is the day's new one, and any other the day's surprise."""

    stage: StageIdOrDaily
    assist: bool = False
    daily: bool = False


class HopperTicket(Struct):
    """`next_stage` is the one that clearing this opens. A daily has no `trial`."""

    id: str
    seed: int
    rules_version: int
    assist: bool
    stage: Stage
    day: date | None
    next_stage: StageId | None
    trial: Trial | None


class HopperLog(Struct):
    inputs: list[Held]

    @property
    def ticks(self) -> int:
        return sum(ticks for ticks, _ in self.inputs)


class HopperFinish(HopperLog):
    """Each input is [ticks, buttons]; left is 1, right 2, jump 4, run 8 and down 16.

    `score` is only compared with the server's own, for the log.
    """

    score: float | None = None


class HopperSummary(Struct):
    won: bool
    coins: int
    gems: int
    lives: int
    ticks: int
    suspicion: str | None


class HopperResult(HopperSummary):
    id: str
    stage: str
    score: int
    ranked: bool
    held: bool


class HopperReplay(HopperLog):
    about: Watched
    seed: int
    stage: Stage
