"""What a board is, and the periods that it is kept for."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Literal, TypeAlias

PeriodName: TypeAlias = Literal["all", "weekly", "daily"]

BEGINNING = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Board:
    id: str
    title: str
    game: str
    variants: tuple[str, ...]
    """A player's entry is the sum of their best results in these; with one, simply their best."""
    watchable: bool = True
    """Whether an entry stands for one run that has a replay."""


@dataclass(frozen=True)
class Period:
    key: str
    starts: datetime
    ends: datetime | None


def daily_board_id(game: str) -> str:
    return f"daily-{game}"


def daily_place(game: str, day: date) -> tuple[str, str]:
    """Return the board id and period key under which one day's challenge is ranked."""
    return daily_board_id(game), day.isoformat()


def periods(now: datetime) -> dict[PeriodName, Period]:
    """The current ones, by UTC. Weeks begin on Monday."""
    day = now.replace(hour=0, minute=0, second=0, microsecond=0)
    week = day - timedelta(days=day.weekday())
    return {
        "all": Period("all", BEGINNING, None),
        "weekly": Period(f"w{week:%Y-%m-%d}", week, week + timedelta(weeks=1)),
        "daily": Period(f"d{day:%Y-%m-%d}", day, day + timedelta(days=1)),
    }
