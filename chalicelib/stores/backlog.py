"""Working through a backlog in short steps, where one bad item must not hold up the rest."""

import math
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain
from typing import TypeVar

from chalicelib import logs
from chalicelib.problems import Problem
from chalicelib.stores import mysql

T = TypeVar("T")

SECONDS_PER_JOB = 10
ROWS_PER_DELETE = 2000
MOST_LOGGED = 100

_turn_ends_at = ContextVar("turn_ends_at", default=math.inf)


@contextmanager
def turn(seconds: float) -> Iterator[None]:
    """Have every backlog in the block stop after so long, though each takes at least one step."""
    before = _turn_ends_at.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _turn_ends_at.reset(before)


def batches(fetch: Callable[[int], Collection[T]], size: int) -> Iterator[Collection[T]]:
    """Yield what `fetch(size)` finds due, until it finds less than that or the job's time is up."""
    stop_at = min(time.monotonic() + SECONDS_PER_JOB, _turn_ends_at.get())
    while batch := fetch(size):
        yield batch
        if len(batch) < size:
            return
        if time.monotonic() > stop_at:
            logs.note(level="warning", behind=True)
            return


def repeat(step: Callable[[int], int], size: int) -> int:
    """Do the same with a step that deals with up to so many things, and return their number."""
    return sum(map(len, batches(lambda most: range(step(most)), size)))


def delete(rows: str, *values: object) -> int:
    """Delete the rows "FROM a table WHERE …", so few at a time that no request waits long."""
    sql = f"DELETE {rows} LIMIT %s"
    return repeat(lambda most: mysql.execute(sql, *values, most), ROWS_PER_DELETE)


def work_off(
    fetch: Callable[[int], Collection[str]], work: Callable[[str], None], size: int = 100
) -> int:
    """Work on each id that is due, which must then be due no longer, and return their number."""
    failed: set[str] = set()

    def untried(most: int) -> list[str]:
        return [id for id in fetch(most + len(failed)) if id not in failed]

    def attempt(id: str) -> None:
        failed.add(id)
        work(id)
        failed.remove(id)

    return for_each(chain.from_iterable(batches(untried, size)), attempt)


def for_each(ids: Iterable[str], work: Callable[[str], None]) -> int:
    """Work on each id and return their number. A failure is raised last, but an outage at once."""
    done = 0
    failures: dict[str, Exception] = {}
    for id in ids:
        try:
            work(id)
            done += 1
        except Exception as error:
            if isinstance(error, Problem) and error.code == "database_unavailable":
                raise
            failures[id] = error
    if failures:
        logs.note(failed_on=list(failures)[:MOST_LOGGED])
        raise next(iter(failures.values()))
    return done
