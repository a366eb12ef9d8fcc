"""Statements that wait for each other, and then go to MySQL in one round trip."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec
import pymysql
from msgspec import Struct

from chalicelib.problems import Problem
from chalicelib.stores import mysql_pool
from chalicelib.stores.mysql_pool import Connection

T = TypeVar("T")

DUPLICATE_KEY, LOCK_WAIT_TIMEOUT, DEADLOCK, NO_PARENT_ROW = 1062, 1205, 1213, 1452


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


class Deadlock(Contended):
    pass


class Reply(Struct):
    columns: list[str]
    tuples: Sequence[tuple[Any, ...]]
    changed: int

    def as_rows(self, model: type[T]) -> list[T]:
        named = (dict(zip(self.columns, row, strict=True)) for row in self.tuples)
        return [msgspec.convert(row, model, strict=False) for row in named]


class Trips:
    """The round trips of one borrowed connection."""

    def __init__(self, connection: Connection) -> None:
        self.cursor = connection.cursor()
        self.in_transaction = False
        self.after_commit: list[Callable[[], object]] = []
        self._waiting: list[tuple[str, list[Reply]]] = []

    def add(self, sql: str, values: Sequence[object] = ()) -> Callable[[], Reply]:
        """Return a function that gives the statement's reply, making the trip if it has to."""
        replies: list[Reply] = []
        self._waiting.append((self.cursor.mogrify(sql, values or None), replies))

        def reply() -> Reply:
            if not replies:
                self.send()
            return replies[0]

        return reply

    def send(self) -> None:
        """Send what is waiting. MySQL stops at the first statement that fails."""
        waiting, self._waiting, cursor = self._waiting, [], self.cursor
        try:
            if waiting:
                cursor.execute("\n;".join(sql for sql, _ in waiting))
            for _, replies in waiting:
                columns = [column[0] for column in cursor.description or ()]
                replies.append(Reply(columns, cursor.fetchall(), cursor.rowcount))
                cursor.nextset()
        except pymysql.MySQLError as error:
            raise_as_ours(error)


def raise_as_ours(error: pymysql.MySQLError) -> None:
    number = mysql_pool.error_number(error)
    if number == DUPLICATE_KEY:  # "Duplicate entry 'x' for key 'table.index'"
        raise Duplicate(str(error.args[1]).rstrip("'").rpartition(".")[2]) from error
    if number == NO_PARENT_ROW:
        raise Vanished from error
    if number == DEADLOCK:
        raise Deadlock from error
    if number == LOCK_WAIT_TIMEOUT:
        raise Contended from error
    raise error
