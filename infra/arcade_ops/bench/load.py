"""A crowd of players on loopback: in good weather, and while things are killed and frozen."""

import asyncio
import signal
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from arcade_ops.admin import seeding
from arcade_ops.bench import audit, calls, traffic
from arcade_ops.bench.client import Record
from arcade_ops.bench.measuring import Figure
from arcade_ops.bench.running import Arcade
from arcade_ops.failure import Failure
from arcade_ops.local import backend, databases
from chalicelib import catalog
from chalicelib.content import kinds
from chalicelib.operations import roles
from chalicelib.stores import migrations, mongo, mysql_pool

PLAYERS, SECONDS = 200, 60
PLAYERS_IN_FAULTS = 48
FROZEN_S, DEAD_S = 5, 1
RECOVERS_WITHIN_S = 60


def figures() -> Iterator[Figure]:
    record = _crowd(PLAYERS, lambda *_: time.sleep(SECONDS))
    percentiles = statistics.quantiles([seconds * 1000 for _, seconds in record.replies], n=100)
    yield Figure(f"{PLAYERS} players, throughput", len(record.replies) / SECONDS, "calls/s")
    yield Figure(f"{PLAYERS} players, p50", percentiles[49], "ms")
    yield Figure(f"{PLAYERS} players, p99", percentiles[98], "ms", at_most=250)
    failed = sum(not 0 < status < 500 for status, _ in record.replies)
    yield Figure(f"{PLAYERS} players, 5xx or no reply", failed, "", at_most=0)
    yield Figure(
        "Writes, ledgers and ranks that do not reconcile",
        len(list(audit.discrepancies(record))),
        "",
        at_most=0,
    )


def fault_figures() -> Iterator[Figure]:
    record, wrong = fault_drill()
    slowest = max(seconds for status, seconds in record.replies if status == 503)
    yield Figure("In faults, the slowest 503", slowest, "s", at_most=5)
    yield Figure("In faults, writes lost or repeated", len(wrong), "", at_most=0)
    yield Figure("In faults, writes cut short, outcome unknown", record.cut_short.total(), "")


def fault_drill() -> tuple[Record, list[str]]:
    """Kill and freeze servers of its own under traffic, and return the record and discrepancies."""
    with databases.throwaway({}) as servers, backend.configured(servers.urls):
        migrations.migrate(catalog.SCHEMAS)
        kinds.load(seeding.check([]), from_seed_folder=True)

        def mistreat(arcade: Arcade, record: Record) -> None:
            _until_served(record)
            arcade.kill()
            arcade.start()
            for server in servers.servers:
                for fault, seconds in ((signal.SIGKILL, DEAD_S), (signal.SIGSTOP, FROZEN_S)):
                    _until_served(record)
                    assert server.child is not None
                    server.child.send_signal(fault)
                    time.sleep(seconds)
                    server.child.send_signal(signal.SIGCONT)
                    servers.revive()
            _until_served(record)

        record = _crowd(PLAYERS_IN_FAULTS, mistreat)
        mysql_pool.close_idle()
        mongo.close()
        return record, list(audit.discrepancies(record))


def _until_served(record: Record) -> None:
    """Wait until a good many replies in a row have been sound."""
    seen, give_up_at = len(record.replies), time.monotonic() + RECOVERS_WITHIN_S
    while len(recent := record.replies[seen:][-30:]) < 30 or not all(
        0 < s < 500 for s, _ in recent
    ):
        if time.monotonic() > give_up_at:
            raise Failure("Service did not come back by itself.")
        time.sleep(0.1)


def _crowd(size: int, meanwhile: Callable[[Arcade, Record], None]) -> Record:
    members = [*map(calls.new_member, range(size + 2))]
    roles.grant(str(members[0][0].nickname), "moderator")
    moderator, bystander, *players = (traffic.Login(each.id, cookie) for each, cookie in members)
    record = Record()
    with (
        tempfile.TemporaryDirectory() as folder,
        Arcade(Path(folder)) as arcade,
        ThreadPoolExecutor() as thread,
    ):
        crowd = traffic.crowd(
            arcade.address, record, players=players, moderator=moderator, bystander=bystander
        )
        playing = thread.submit(asyncio.run, crowd)
        try:
            meanwhile(arcade, record)
        finally:
            record.open_until = 0
        playing.result()
    return record
