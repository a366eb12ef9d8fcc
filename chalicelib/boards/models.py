"""What the board routes take and give."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from chalicelib.boards.board import PeriodName


class BoardInfo(Struct):
    id: str
    title: str
    game: str


class Boards(Struct):
    boards: list[BoardInfo]


class PageQuery(Struct):
    cursor: Annotated[str, Meta(max_length=200)] | None = None
    around: Literal["me"] | None = None
    limit: Annotated[int, Meta(ge=1, le=100)] = 25


class BoardQuery(PageQuery):
    period: PeriodName = "all"


class BoardEntry(Struct):
    rank: int
    name: str
    house: str | None
    score: float
    achieved_at: datetime
    run: str
    me: bool


class Standing(Struct):
    """`percentile` is the share of the board that this score equals or beats, rounded down."""

    rank: int
    of: int
    percentile: float
    score: float


class BoardPage(Struct):
    """`next` and `previous` are cursors. `me` is the caller's standing, if they have an entry.

    `unit` is null for points. Times are in "ticks", of which a second has 60.
    """

    entries: list[BoardEntry]
    next: str | None
    previous: str | None
    total: int
    me: Standing | None
    resets_at: datetime | None
    game: str
    watchable: bool
    lowest_first: bool
    unit: str | None


class RankQuery(Struct):
    score: Annotated[float, Meta(ge=0, le=99_999_999_999)]
    period: PeriodName = "all"


class Ranks(Struct):
    """Where the score would stand as the caller's entry, and where their real entry stands.

    `unclaimed` is where a guest's best would stand if they signed up. A score of 0 gets no entry.
    """

    score: Standing
    best: Standing | None
    unclaimed: Standing | None
    lowest_first: bool
    unit: str | None
