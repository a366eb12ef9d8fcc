"""Making the API ready on running databases, and serving it until a signal says to stop."""

import asyncio
import logging
import socket
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from arcade_ops.admin import seeding
from arcade_ops.local import backend, databases, disk_watch, hosting, request_log, terminal_mail
from arcade_ops.local.front_door import FrontDoor
from arcade_ops.local.google_issuer import LocalIssuer
from arcade_ops.local.room import Room
from arcade_ops.toolchain import installs
from chalicelib import settings
from chalicelib.jobs import sweep
from chalicelib.operations import dispatch
from chalicelib.stores import restore_mark

WATCH_EVERY_S = 2
# A class that scans one QR code opens some hundreds of connections at once.
WAITING_CONNECTIONS = 1024


def prepare(
    urls: Mapping[str, str], data: Path, *, site: Path, own_port: int, public_port: int
) -> FrontDoor:
    """Migrate, seed and load the app, with stand-ins for SES and, without a client id, Google."""
    given = settings.current()
    own_address = f"http://127.0.0.1:{own_port}"
    variables = terminal_mail.variables(own_address)
    variables["ARCADE_PUBLIC_ORIGIN"] = given.public_origin or f"http://localhost:{public_port}"
    stand_ins = terminal_mail.routes()
    if not given.google_client_id:
        issuer = LocalIssuer.kept_in(data / "google-stand-in.pem")
        variables |= issuer.take_over(own_address)
        stand_ins += issuer.routes()
    door = _load({**urls, **variables}, data, site, stand_ins)
    if given.google_client_id:  # Google's rule for a page served over http://localhost
        door.security_headers["Referrer-Policy"] = "no-referrer-when-downgrade"
    return door


def prepare_room(urls: Mapping[str, str], data: Path, *, site: Path, room: Room) -> FrontDoor:
    """Migrate, seed and load the app for other people's devices, with no stand-in's routes."""
    door = _load({**urls, **room.take_over()}, data, site, stand_ins=[])
    room.guard(door)
    request_log.keep_web_errors(data)
    return door


def _load(
    variables: Mapping[str, str], data: Path, site: Path, stand_ins: list[web.RouteDef]
) -> FrontDoor:
    backend.configure(variables)
    backend.migrate()
    seeding.report_kept(dispatch.perform(seeding.request([], keep_chosen=True)))
    app = backend.load_app()
    if databases.saved_urls(data):  # a server keeps its data there
        disk_watch.refuse_writes_when_full(app, data)
    logging.raiseExceptions = False  # or a full disk would print a trace for each request
    door = FrontDoor(app, site, stand_ins)
    request_log.keep(data)
    return door


async def serve(
    door: FrontDoor,
    listener: socket.socket,
    *,
    on_open: Callable[[], None],
    watch: Callable[[], None] = lambda: None,
) -> None:
    """Answer requests, run the sweep on its schedule, and call `watch` every few seconds."""
    stopping = asyncio.Event()
    for number in hosting.STOP_SIGNALS:
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    runner = web.AppRunner(door.application, access_log=None, shutdown_timeout=5)
    await runner.setup()
    await web.SockSite(runner, listener, backlog=WAITING_CONNECTIONS).start()
    await asyncio.to_thread(on_open)

    next_sweep = time.monotonic()
    try:
        while not stopping.is_set():
            await asyncio.to_thread(watch)
            if time.monotonic() >= next_sweep:
                next_sweep = time.monotonic() + sweep.EVERY_MINUTES * 60
                await asyncio.to_thread(_sweep)
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), WATCH_EVERY_S)
    finally:
        await runner.cleanup()


def _sweep() -> None:
    with suppress(Exception):  # its log line has the cause; the next one catches up
        try:
            sweep.run_jobs()
        except restore_mark.Unfinished as refusal:
            installs.announce(refusal.ways_out)
