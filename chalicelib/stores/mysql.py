"""Parameterised SQL. Inside `transaction` statements share it; outside, each commits alone.

Inside `transaction` or `together`, `ask` and `defer` put a statement off until the next round trip,
which is made when any reply is needed or the block ends. Statements always run in their order.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeAlias, TypeVar

import msgspec
import pymysql

from chalicelib.stores import mysql_pool, mysql_trips
from chalicelib.stores.mysql_trips import Contended as Contended
from chalicelib.stores.mysql_trips import Duplicate as Duplicate
from chalicelib.stores.mysql_trips import Reply, Trips
from chalicelib.stores.mysql_trips import Vanished as Vanished

T = TypeVar("T")
P = ParamSpec("P")
Later: TypeAlias = Callable[[], T]
"""What a statement that was put off will give. Call it once all others for its trip are asked."""

BATCH_ROWS = 500
DEADLOCK_TRIES = 4

_trips: ContextVar[Trips | None] = ContextVar("trips", default=None)


def rows(model: type[T], sql: str, *values: object) -> list[T]:
    """Return each row as `model`, whose fields are named after the columns."""
    return later(sql, *values)().as_rows(model)


def row(model: type[T], sql: str, *values: object) -> T | None:
    return next(iter(rows(model, sql, *values)), None)


def rows_for_each(model: type[T], sql: str, batch: Sequence[Sequence[object]]) -> list[T]:
    """Run a query with each set of values, all in one statement.

    A correlated subquery would be shorter, but MySQL reads all of its rows before any LIMIT.
    """
    union = " UNION ALL ".join([f"({sql})"] * len(batch))
    return rows(model, union, *(value for values in batch for value in values)) if batch else []


def every_row(model: type[T], sql: str, *values: object, skip: int = 0) -> Iterator[T]:
    """Yield the rows of an ordered query. Batches double, so the rows stepped over stay few."""
    most = BATCH_ROWS
    while batch := rows(model, f"{sql} LIMIT %s OFFSET %s", *values, most, skip):
        yield from batch
        skip, most = skip + len(batch), 2 * most


def tuples(sql: str, *values: object) -> Sequence[tuple[Any, ...]]:
    return later(sql, *values)().tuples


def column(sql: str, *values: object) -> list[Any]:
    return [row[0] for row in tuples(sql, *values)]


def execute(sql: str, *values: object) -> int:
    """Run a statement, and return the number of rows that it changed."""
    return later(sql, *values)().changed


def execute_many(sql: str, batch: Sequence[Sequence[object]]) -> None:
    with together() as trips:
        trips.send()
        try:
            trips.cursor.executemany(sql, batch)
        except pymysql.MySQLError as error:
            mysql_trips.raise_as_ours(error)


def later(sql: str, *values: object) -> Later[Reply]:
    if trips := _trips.get():
        return trips.add(sql, values)
    with together() as trips:
        return trips.add(sql, values)


def ask(model: type[T], sql: str, *values: object) -> Later[list[T]]:
    """Put off what `rows` does."""
    reply = later(sql, *values)
    return lambda: reply().as_rows(model)


def ask_row(model: type[T], sql: str, *values: object) -> Later[T | None]:
    found = ask(model, sql, *values)
    return lambda: next(iter(found()), None)


def defer(sql: str, *values: object) -> Later[int]:
    """Put off what `execute` does. A failure is raised by whichever call makes the trip."""
    reply = later(sql, *values)
    return lambda: reply().changed


def slots(batch: Sequence[object]) -> str:
    """Return the placeholders of a VALUES list whose rows are tuples."""
    return ", ".join(["%s"] * len(batch))


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@contextmanager
def together() -> Iterator[Trips]:
    """Let the block's statements share round trips. A nested block joins the outer one."""
    if trips := _trips.get():
        yield trips
        return
    with mysql_pool.borrowed() as connection, _using(Trips(connection)) as trips:
        yield trips
        trips.send()


@contextmanager
def transaction(deadline_s: float = mysql_pool.DEADLINE_S) -> Iterator[None]:
    """Commit if the block ends well, else roll back. A nested block joins the outer one."""
    if _in_transaction():
        yield
        return
    if earlier := _trips.get():
        earlier.send()
    with mysql_pool.borrowed(deadline_s) as connection, _using(Trips(connection)) as trips:
        trips.in_transaction = True
        trips.add("BEGIN")
        try:
            yield
            trips.add("COMMIT")()
        except BaseException:
            with suppress(pymysql.MySQLError):  # a lost connection has rolled back already
                connection.rollback()
            raise
    for step in trips.after_commit:
        step()


def after_commit(step: Callable[[], object]) -> None:
    """Put off a step that a rollback could not undo. Outside a transaction, do it at once."""
    if trips := _in_transaction():
        trips.after_commit.append(step)
    else:
        step()


def transactional(work: Callable[P, T]) -> Callable[P, T]:
    """Run the function in a transaction, and again if MySQL undoes it to break a deadlock."""

    @wraps(work)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        retries = 0 if _in_transaction() else DEADLOCK_TRIES - 1
        while True:
            try:
                with transaction():
                    return work(*args, **kwargs)
            except mysql_trips.Deadlock:
                if retries == 0:
                    raise
                retries -= 1

    return run


def _in_transaction() -> Trips | None:
    trips = _trips.get()
    return trips if trips and trips.in_transaction else None


@contextmanager
def _using(trips: Trips) -> Iterator[Trips]:
    token = _trips.set(trips)
    try:
        yield trips
    finally:
        _trips.reset(token)
