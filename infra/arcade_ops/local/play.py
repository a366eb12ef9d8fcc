"""`arcade play`: the whole stack on one port, until it is told to stop."""

import asyncio
import errno
import logging
import logging.handlers
import os
import signal
import socket
import sys
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from rich.console import Console

from arcade_ops.admin import seeding
from arcade_ops.failure import Failure
from arcade_ops.local import backend, terminal_mail
from arcade_ops.local.databases import Databases
from arcade_ops.local.front_door import FrontDoor
from arcade_ops.local.google_issuer import LocalIssuer
from arcade_ops.toolchain import installs, website
from chalicelib import logs, settings
from chalicelib.jobs import sweep
from chalicelib.operations import dispatch

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
WATCH_EVERY_S = 2


def play(port: int, data: Path, *, open_browser: bool) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.default_int_handler)
    google_is_real = bool(settings.current().google_client_id)
    databases = Databases(data, os.environ)
    with databases.claimed(), _listener(port) as listener:
        site = website.built()
        installs.announce("Starting the databases")
        with databases.running():
            variables, stand_ins = _stand_ins(listener.getsockname()[1])
            backend.configure(databases.urls | variables)
            backend.migrate()
            seeding.report_kept(dispatch.perform(seeding.request([], keep_chosen=True)))
            door = FrontDoor(backend.load_app(), site, stand_ins)
            if google_is_real:  # Google's rule for a page served over http://localhost
                door.security_headers["Referrer-Policy"] = "no-referrer-when-downgrade"
            try:
                asyncio.run(_serve(door, listener, databases, open_browser))
            finally:
                for number in STOP_SIGNALS:  # a second Ctrl-C must not leave a server behind
                    signal.signal(number, signal.SIG_IGN)
                installs.announce("Stopping")


def _stand_ins(port: int) -> tuple[dict[str, str], list[web.RouteDef]]:
    """Settings and routes that take the place of SES, and of Google unless a client id is set."""
    own_address = f"http://127.0.0.1:{port}"
    variables = terminal_mail.variables(own_address)
    variables["ARCADE_PUBLIC_ORIGIN"] = (
        settings.current().public_origin or f"http://localhost:{port}"
    )
    routes = terminal_mail.routes()
    if not settings.current().google_client_id:
        issuer = LocalIssuer()
        variables |= issuer.take_over(own_address)
        routes += issuer.routes()
    return variables, routes


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        other = port + 1 if 1024 <= port < 65535 else 8000
        raise Failure(f"Port {port} {cause}. Choose another, as in --port {other}.") from None


async def _serve(
    door: FrontDoor, listener: socket.socket, databases: Databases, open_browser: bool
) -> None:
    stopping = asyncio.Event()
    for number in STOP_SIGNALS:
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    runner = web.AppRunner(door.application, access_log=None, shutdown_timeout=5)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    address = f"http://localhost:{listener.getsockname()[1]}"
    _welcome(address, databases.folder)
    if open_browser and _has_a_desktop():
        await asyncio.to_thread(webbrowser.open, address)

    next_sweep = time.monotonic()
    try:
        while not stopping.is_set():
            await asyncio.to_thread(databases.revive)
            if time.monotonic() >= next_sweep:
                next_sweep = time.monotonic() + sweep.EVERY_MINUTES * 60
                with suppress(Exception):  # its log line has the cause; the next one catches up
                    await asyncio.to_thread(sweep.run_jobs)
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), WATCH_EVERY_S)
    finally:
        await runner.cleanup()


def _welcome(address: str, data: Path) -> None:
    console = Console(highlight=False, soft_wrap=True)
    console.print(f"\n[bold magenta]Lambda Arcade[/] is open at [bold cyan]{address}[/]")
    console.print(f"Data is kept in {data}. Ctrl-C stops everything.", markup=False)
    if sys.stdout.isatty():  # a person wants a quiet terminal; a supervisor wants the lines
        log = data / "logs" / "api.log"
        log.parent.mkdir(exist_ok=True)
        logs.logger.handlers = [logging.handlers.RotatingFileHandler(log, "a", 10**7, 1, "utf-8")]
        console.print(f"Requests are logged to {log}.", markup=False)


def _has_a_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    return sys.platform == "darwin" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
