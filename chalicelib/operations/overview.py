"""The figures of the console's Overview. It reads daily totals, and never the record itself."""

from collections import Counter
from datetime import date, datetime, timedelta

from msgspec import Struct

from chalicelib import catalog, clock
from chalicelib.totals import counting, of_runs, store
from chalicelib.totals.store import Figure, Key, Totals

GONE_AFTER = timedelta(days=7)


class DayFigures(Struct):
    """Of a day's `new_players`, so many were back 1 and 7 days later: null until that day is over.

    The sizes are null for a day on which no sweep ran.
    """

    day: date
    players: int
    new_players: int
    back_after_1: int | None
    back_after_7: int | None
    new_accounts: int
    mysql_bytes: int | None
    mongodb_bytes: int | None


class StopFigures(Struct):
    """The players whose latest run ended here: `gone` seven or more days ago, `recent` since."""

    label: str
    gone: int
    recent: int


class GameFigures(Struct):
    """`runs` and `minutes` have an entry for each of the overview's `days`."""

    id: str
    runs: list[int]
    minutes: list[float]
    stops: list[StopFigures]


class Figures(Struct):
    """`days` end with today. All was counted at `counted_at`; if `behind`, more is waiting."""

    days: list[DayFigures]
    games: list[GameFigures]
    counted_at: datetime | None
    behind: bool


def figures(span: int) -> Figures:
    """Return the figures of the last so many UTC days."""
    today = clock.now().date()
    days = [today - timedelta(ago) for ago in reversed(range(span))]
    progress, totals = store.progress(), store.between(days[0], today)
    return Figures(
        days=[_of_day(totals, day, today) for day in days],
        games=[_of_game(totals, game.id, days) for game in catalog.GAMES],
        counted_at=progress.caught_up_at,
        behind=progress.behind,
    )


def count_now() -> None:
    """Take one step of the sweep's counting, which in a small arcade is all that there is."""
    counting.step(catalog.activities(), counting.ROWS_PER_STEP)


def _of_day(totals: Totals, day: date, today: date) -> DayFigures:
    def once_over(figure: Figure, days_later: int) -> int | None:
        return totals[Key(day, figure)] if day + timedelta(days_later) < today else None

    return DayFigures(
        day=day,
        players=totals[Key(day, "players")],
        new_players=totals[Key(day, "new_players")],
        back_after_1=once_over("back_after_1", 1),
        back_after_7=once_over("back_after_7", 7),
        new_accounts=totals[Key(day, "new_accounts")],
        mysql_bytes=totals.get(Key(day, "mysql_bytes")),
        mongodb_bytes=totals.get(Key(day, "mongodb_bytes")),
    )


def _of_game(totals: Totals, game: str, days: list[date]) -> GameFigures:
    gone, recent = Counter[str](), Counter[str]()
    for key, players in totals.items():
        if (key.figure, key.game) == ("stopped", game):
            (gone if key.day <= days[-1] - GONE_AFTER else recent)[key.stop] += players
    return GameFigures(
        id=game,
        runs=[totals[Key(day, "runs", game)] for day in days],
        minutes=[round(totals[Key(day, "seconds", game)] / 60, 1) for day in days],
        stops=[
            StopFigures(label=of_runs.label_of(stop), gone=gone[stop], recent=recent[stop])
            for stop in sorted(gone + recent)
        ],
    )
