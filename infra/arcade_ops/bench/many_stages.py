"""What a page of the browser of stages costs as the number of listed stages grows."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from arcade_ops.bench.counting import rows_read
from arcade_ops.bench.measuring import Figure, medians_ms
from chalicelib import clock
from chalicelib.accounts import players, store
from chalicelib.creations import listings
from chalicelib.creations.models import ListedCreationsQuery
from chalicelib.games.platformer.published.kind import KIND
from chalicelib.stores import mysql

FEW, MANY = 1_000, 100_000
# The few and the many are of two kinds, so that their pages can be timed in turns.
KINDS = {id: replace(KIND, id=id) for id in ("few", "many")}
PER_AUTHOR = 50
ROUNDS = 200
SLOW_STATEMENT_S = 600
ROW = "(%s, %s, %s, %s, %s, %s, %s, '', NOW(), TRUE)"
WORDS = ("Lava", "Cloud", "Turnip", "Spring", "Castle", "Cave", "Dash")


def figures() -> Iterator[Figure]:
    KIND.add_official()
    few = _fill("few", range(FEW))
    rows_before = {way: rows_read(partial(_read, page)) for way, page in few.items()}
    for way, page in _fill("many", range(FEW, FEW + MANY)).items():
        times = medians_ms({"few": partial(_read, few[way]), "many": partial(_read, page)}, ROUNDS)
        rows = rows_read(partial(_read, page)) / rows_before[way]
        compared = f"Stages, {way}, {MANY:,} ÷ {FEW:,}"
        yield Figure(f"A middle page of {MANY:,} stages, {way}", times["many"], "ms")
        yield Figure(f"{compared}: time", times["many"] / times["few"], "×", at_most=1.3)
        yield Figure(f"{compared}: rows read", rows, "×", at_most=1.3)


def _fill(kind: str, numbers: range) -> dict[str, ListedCreationsQuery]:
    """List so many stages, and return the query of a middle page for each way of browsing."""
    details = mysql.as_json({"look": "meadow", "rows": ["." * 24] * 15, "ticks": 1000})
    with mysql.transaction(SLOW_STATEMENT_S):
        for first in numbers[::PER_AUTHOR]:
            author, name = players.create_guest().id, f"Player{first}"
            store.add(store.Account(author, name, "", None, False, None, None, None, clock.now()))
            rows = [
                (f"{n:016}", kind, author, _title(n), details, n % 100, n % 100 * (n % 7) // 6)
                for n in range(first, first + PER_AUTHOR)
            ]
            mysql.execute(
                f"""INSERT INTO creations (id, kind, author_id, title, details, plays, clears,
                                           item, created_at, listed)
                    VALUES {", ".join([ROW] * len(rows))}""",
                *(value for row in rows for value in row),
            )
        mysql.tuples("ANALYZE TABLE creations")
    middle = numbers[len(numbers) // 2]
    query = partial(ListedCreationsQuery, kind=kind, limit=12)
    return {
        "newest": query(cursor=f"{middle}"),
        "popular": query(order="most_played", cursor=f"50.{middle}"),
        "by difficulty": query(difficulty="hard", cursor=f"{middle}"),
        "by author": query(author=f"Player{middle}", cursor=f"{middle + PER_AUTHOR // 2}"),
        "by title": query(title="ca", cursor=f"{middle}.Cave"),
    }


def _title(number: int) -> str:
    return f"{WORDS[number % len(WORDS)]} {WORDS[number // len(WORDS) % len(WORDS)]} {number}"


def _read(query: ListedCreationsQuery, _round: int = 0) -> None:
    if len(listings.listed(query, None, KINDS).creations) < query.limit // 2:
        raise AssertionError(f"Too few stages to measure {query}.")
