"""What a page of the browser of stages costs as the number of listed stages grows."""

from collections.abc import Iterator
from functools import partial

import msgspec

from arcade_ops.bench import calls
from arcade_ops.bench.measuring import Figure, medians_ms
from chalicelib import catalog
from chalicelib.creations import listings
from chalicelib.creations.models import ListedCreationsQuery
from chalicelib.games.platformer.published.kind import KIND
from chalicelib.stores import mysql

FEW, MANY = 1_000, 100_000
PER_AUTHOR = 50
ROUNDS = 200
SLOW_STATEMENT_S = 600
ROW = "(%s, %s, %s, %s, %s, %s, %s, '', NOW(), TRUE)"
WORDS = ("Lava", "Cloud", "Turnip", "Spring", "Castle", "Cave", "Dash")


def figures() -> Iterator[Figure]:
    few, many = _with_stages(range(FEW)), _with_stages(range(FEW, MANY))
    for way in [way for way in many if way != "lookup"]:
        yield Figure(f"A middle page of {MANY:,} stages, {way}", many[way], "ms")
        # Each is set against a plain lookup of its own time, since the two cannot take turns.
        ratio = (many[way] / many["lookup"]) / (few[way] / few["lookup"])
        yield Figure(f"Stages, {way}: {MANY:,} ÷ {FEW:,}", ratio, "×", at_most=1.3)


def _with_stages(numbers: range) -> dict[str, float]:
    details = mysql.as_json({"look": "meadow", "rows": ["." * 24] * 15, "ticks": 1000})
    with mysql.transaction(SLOW_STATEMENT_S):
        for first in numbers[::PER_AUTHOR]:
            author, _ = calls.new_member(first // PER_AUTHOR)
            rows = [
                (
                    f"{n:016}",
                    KIND.id,
                    author.id,
                    _title(n),
                    details,
                    n % 100,
                    n % 100 * (n % 7) // 6,
                )
                for n in range(first, first + PER_AUTHOR)
            ]
            mysql.execute(
                f"""INSERT INTO creations (id, kind, author_id, title, details, plays, clears,
                                           item, created_at, listed)
                    VALUES {", ".join([ROW] * len(rows))}""",
                *(value for row in rows for value in row),
            )
        mysql.tuples("ANALYZE TABLE creations")
    middle = numbers.stop // 2
    query = partial(ListedCreationsQuery, kind=KIND.id, limit=12)
    pages = {
        "newest": query(cursor=f"{middle}"),
        "popular": query(order="most_played", cursor=f"50.{middle}"),
        "by difficulty": query(difficulty="hard", cursor=f"{middle}"),
        "by author": query(author="Player1", cursor="75"),
        "by title": query(title="ca", cursor=f"{middle}.Cave"),
    }
    work = {way: partial(_read, page) for way, page in pages.items()}
    return medians_ms({"lookup": _look_up, **work}, ROUNDS)


def _title(number: int) -> str:
    return f"{WORDS[number % len(WORDS)]} {WORDS[number // len(WORDS) % len(WORDS)]} {number}"


def _read(query: ListedCreationsQuery, _round: int) -> None:
    if len(listings.listed(query, None, catalog.CREATION_KINDS).creations) < query.limit // 2:
        raise AssertionError(f"Too few stages to measure {msgspec.to_builtins(query)}.")


def _look_up(_round: int) -> None:
    mysql.tuples("SELECT id FROM players WHERE id = ''")
