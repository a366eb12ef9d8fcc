"""The real stack in this process: database servers, the app, and its front door."""

import asyncio
import json
import logging
import math
import os
import socket
import threading
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import httpx
import pytest
from aiohttp import web

from arcade_ops.admin import seeding
from arcade_ops.local import backend, databases
from arcade_ops.local.front_door import FrontDoor
from arcade_ops.local.google_issuer import LocalIssuer
from arcade_ops.toolchain import website
from chalicelib import clock as server_clock
from chalicelib import logs
from chalicelib.arcade import in_force
from chalicelib.arcade.models import Settings
from chalicelib.content import kinds
from chalicelib.stores import mongo, mysql, mysql_pool

# Servers named by these are used as they are, but only through databases of the tests' own.
GIVEN = {name: os.environ.pop(name, "") for name in ("ARCADE_MYSQL_URL", "ARCADE_MONGO_URL")}


@contextmanager
def serving(door, port=0):
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    listener = socket.create_server(("127.0.0.1", port))
    runner = web.AppRunner(door.application, access_log=None, shutdown_timeout=1)

    def wait_for(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result()

    wait_for(runner.setup())
    wait_for(web.SockSite(runner, listener).start())
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        wait_for(runner.cleanup())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@pytest.fixture(scope="session")
def servers():
    with databases.throwaway(GIVEN) as running:
        if not GIVEN["ARCADE_MYSQL_URL"]:  # no test cuts the power, so none waits for the disk
            with backend.configured(running.urls), mysql_pool.connect(use_database=False) as own:
                own.query("SET GLOBAL innodb_flush_log_at_trx_commit = 0")
        yield running.urls


@pytest.fixture(scope="session")
def database_urls(servers):
    with backend.scratch_databases(servers) as urls:
        backend.migrate()
        yield urls


@pytest.fixture(scope="session")
def usual_content():
    return seeding.check([])


@pytest.fixture(scope="session")
def issuer():
    return LocalIssuer()


@pytest.fixture(scope="session")
def front_door(database_urls, issuer):
    with serving(FrontDoor(backend.load_app(), website.built(), issuer.routes())) as address:
        yield address


@pytest.fixture
def clean_databases(database_urls, usual_content):
    """Point the app at databases with the usual content, and no players or scores."""
    with mysql.together():
        for table in mysql.column("SHOW TABLES"):
            if table not in ("migrations", "pairing", "cybertyper_words"):
                mysql.defer(f"DELETE FROM {table}")
    with mongo.database() as database:
        for name in set(database.list_collection_names()) - {"migrations", "pairing"}:
            database[name].delete_many({})
    kinds.load(usual_content, from_seed_folder=True)
    # Counts of rows and trips must not depend on when the arcade's settings fall due.
    in_force.keep(Settings())
    with patch.object(in_force, "FRESH_S", math.inf):
        yield


@pytest.fixture
def arcade(front_door, clean_databases, issuer, configure):
    """Return the address of a whole arcade on clean databases."""
    configure(**issuer.take_over(front_door), ARCADE_PUBLIC_ORIGIN=front_door)
    return front_door


@pytest.fixture
def new_client(arcade):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            httpx.Client(base_url=arcade, timeout=30, trust_env=False, verify=False, **options)
        )


@pytest.fixture
def api(new_client):
    return new_client()


@pytest.fixture
def configure():
    with ExitStack() as stack:
        yield lambda **variables: stack.enter_context(backend.configured(variables))


class Clock:
    def __init__(self):
        self.now = datetime.now(UTC).replace(microsecond=0)

    def advance(self, **amount):
        self.now += timedelta(**amount)


@pytest.fixture
def clock(monkeypatch):
    """Stops the server's clock, and moves it by hand."""
    stopped = Clock()
    monkeypatch.setattr(server_clock, "now", lambda: stopped.now)
    return stopped


@pytest.fixture
def log_lines(monkeypatch):
    lines = []
    handler = logging.Handler()
    handler.emit = lambda record: lines.append(json.loads(record.getMessage()))
    monkeypatch.setattr(logs.logger, "handlers", [handler])
    return lines


@pytest.fixture
def full(request):
    return request.config.getoption("--full")
