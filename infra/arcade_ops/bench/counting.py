"""Exact counts of what a piece of work asks of the databases. Nothing else may run meanwhile."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from unittest.mock import patch

from pymongo.synchronous.pool import Connection as MongoConnection
from pymysql.connections import Connection as MySqlConnection

from chalicelib.stores import mongo, mysql_pool

PROFILE_BYTES = 64 * 1024 * 1024


@dataclass
class Trips:
    made: int = 0
    waited_s: float = 0


@contextmanager
def round_trips() -> Iterator[Trips]:
    """Count the messages that both drivers send, and the time spent in calls to the servers."""
    trips = Trips()

    def watched(driver: type, name: str, *, sends: bool, waits: bool) -> Any:
        def call(*arguments: Any, **named: Any) -> Any:
            if threading.current_thread().name.startswith("pymongo_"):  # the driver's heartbeats
                return original(*arguments, **named)
            started = time.perf_counter()
            try:
                return original(*arguments, **named)
            finally:
                trips.made += sends
                trips.waited_s += (time.perf_counter() - started) * waits

        original = getattr(driver, name)
        return patch.object(driver, name, call)

    with (
        watched(MySqlConnection, "_execute_command", sends=True, waits=True),
        watched(MySqlConnection, "_read_query_result", sends=False, waits=True),
        watched(MongoConnection, "send_message", sends=True, waits=True),
        watched(MongoConnection, "receive_message", sends=False, waits=True),
    ):
        yield trips


def rows_read(work: Callable[[], object]) -> int:
    """Return MySQL's `Handler_read` counts, plus the keys and documents that MongoDB examines."""
    mysql_pool.close_idle()
    with mongo.database() as database:
        database.create_collection("system.profile", capped=True, size=PROFILE_BYTES)
        database.command("profile", 2)
    opened: list[mysql_pool.Connection] = []

    def connect(*arguments: Any) -> mysql_pool.Connection:
        opened.append(original(*arguments))
        return opened[-1]

    original = mysql_pool.connect
    try:
        with patch.object(mysql_pool, "connect", connect):
            work()
    finally:
        with mongo.database() as database:
            database.command("profile", 0)
            logged = list(database.system.profile.find({}, ["keysExamined", "docsExamined"]))
            database.system.profile.drop()
    examined = sum(each.get("keysExamined", 0) + each.get("docsExamined", 0) for each in logged)
    return int(examined) + sum(map(_read_by, opened))


def _read_by(connection: mysql_pool.Connection) -> int:
    cursor = connection.cursor()
    cursor.execute("SHOW SESSION STATUS LIKE 'Handler_read%'")
    return sum(int(count) for _, count in cursor.fetchall())
