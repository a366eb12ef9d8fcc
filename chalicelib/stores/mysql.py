"""Parameterised SQL. Inside `transaction` statements share it; outside, each commits alone."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import msgspec
import pymysql
from pymysql.cursors import Cursor

from chalicelib.problems import Problem
from chalicelib.stores import mysql_pool
from chalicelib.stores.mysql_pool import Connection

T = TypeVar("T")
P = ParamSpec("P")

DUPLICATE_KEY, LOCK_WAIT_TIMEOUT, DEADLOCK, NO_PARENT_ROW = 1062, 1205, 1213, 1452
BATCH_ROWS = 500
DEADLOCK_TRIES = 4

_open_transaction: ContextVar[Connection | None] = ContextVar("transaction", default=None)
_awaiting_commit: ContextVar[list[Callable[[], None]]] = ContextVar("awaiting_commit")


class Duplicate(Exception):
    """A write broke the unique index called `index`."""

    def __init__(self, index: str) -> None:
        super().__init__(index)
        self.index = index


class Vanished(Problem):
    def __init__(self) -> None:
        super().__init__(409, "player_deleted", "The player was deleted during this request.")


class Contended(Problem):
    def __init__(self) -> None:
        detail = "Other requests are changing the same data. Try again."
        super().__init__(503, "busy", detail, retry_after=1)


def rows(model: type[T], sql: str, *values: object) -> list[T]:
    """Return each row as `model`, whose fields are named after the columns."""
    with _cursor() as cursor:
        cursor.execute(sql, values or None)
        names = [column[0] for column in cursor.description]
        found = [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
    return [msgspec.convert(row, model, strict=False) for row in found]


def row(model: type[T], sql: str, *values: object) -> T | None:
    return next(iter(rows(model, sql, *values)), None)


def every_row(model: type[T], sql: str, *values: object, skip: int = 0) -> Iterator[T]:
    """Yield the rows of an ordered query, fetching a batch at a time."""
    while batch := rows(model, f"{sql} LIMIT %s OFFSET %s", *values, BATCH_ROWS, skip):
        yield from batch
        skip += len(batch)


def tuples(sql: str, *values: object) -> Sequence[tuple[Any, ...]]:
    with _cursor() as cursor:
        cursor.execute(sql, values or None)
        return cursor.fetchall()


def column(sql: str, *values: object) -> list[Any]:
    return [row[0] for row in tuples(sql, *values)]


def execute(sql: str, *values: object) -> int:
    """Run a statement, and return the number of rows that it changed."""
    with _cursor() as cursor:
        return cursor.execute(sql, values or None)


def execute_many(sql: str, batch: Sequence[Sequence[object]]) -> None:
    with _cursor() as cursor:
        cursor.executemany(sql, batch)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@contextmanager
def transaction(deadline_s: float = mysql_pool.DEADLINE_S) -> Iterator[None]:
    """Commit if the block ends well, else roll back. A nested block joins the outer one."""
    if _open_transaction.get():
        yield
        return
    with mysql_pool.borrowed(deadline_s) as connection:
        connection.begin()
        token = _open_transaction.set(connection)
        awaiting: list[Callable[[], None]] = []
        _awaiting_commit.set(awaiting)
        try:
            yield
        except BaseException:
            with suppress(pymysql.MySQLError):  # a lost connection has rolled back already
                connection.rollback()
            raise
        finally:
            _open_transaction.reset(token)
        connection.commit()
    for step in awaiting:
        step()


def after_commit(step: Callable[[], None]) -> None:
    """Put off a step that a rollback could not undo. Outside a transaction, do it at once."""
    if _open_transaction.get():
        _awaiting_commit.get().append(step)
    else:
        step()


def transactional(work: Callable[P, T]) -> Callable[P, T]:
    """Run the function in a transaction, and again if MySQL undoes it to break a deadlock."""

    @wraps(work)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        retries = 0 if _open_transaction.get() else DEADLOCK_TRIES - 1
        while True:
            try:
                with transaction():
                    return work(*args, **kwargs)
            except _Deadlock:
                if retries == 0:
                    raise
                retries -= 1

    return run


class _Deadlock(Contended):
    pass


@contextmanager
def _cursor() -> Iterator[Cursor]:
    try:
        if connection := _open_transaction.get():
            yield connection.cursor()
        else:
            with mysql_pool.borrowed() as connection:
                yield connection.cursor()
    except pymysql.MySQLError as error:
        number = mysql_pool.error_number(error)
        if number == DUPLICATE_KEY:  # "Duplicate entry 'x' for key 'table.index'"
            raise Duplicate(str(error.args[1]).rstrip("'").rpartition(".")[2]) from error
        if number == NO_PARENT_ROW:
            raise Vanished from error
        if number == DEADLOCK:
            raise _Deadlock from error
        if number == LOCK_WAIT_TIMEOUT:
            raise Contended from error
        raise
