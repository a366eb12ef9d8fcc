"""What `arcade play` and `arcade dev` both do with their port, their signals and the terminal."""

import errno
import os
import signal
import socket
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.text import Text

from arcade_ops.failure import Failure
from arcade_ops.local import request_log
from arcade_ops.local.addresses import LOOPBACK, Address
from arcade_ops.toolchain import installs

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def listener(port: int, host: Address = LOOPBACK) -> socket.socket:
    family = socket.AF_INET6 if host.version == 6 else socket.AF_INET
    both = host.version == 6 and host.is_unspecified and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((str(host), port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            raise Failure(f"This machine cannot listen on {host}: {error.strerror}.") from None
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        other = port + 1 if 1024 <= port < 65535 else 8000
        raise Failure(f"Port {port} {cause}. Choose another, as in --port {other}.") from None


def treat_stop_signals_as_ctrl_c() -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.default_int_handler)


@contextmanager
def stopping_in_order() -> Iterator[None]:
    """Ignore signals after the block, so that a second Ctrl-C leaves no server behind."""
    try:
        yield
    finally:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        installs.announce("Stopping")


def welcome(port: int, data: Path, *, open_browser: bool) -> None:
    address = f"http://localhost:{port}"
    console = Console(highlight=False, soft_wrap=True)
    say_open(console, address)
    say_where_data_is(console, data)
    if open_browser:
        open_in_browser(address)


def say_open(console: Console, address: str) -> None:
    name = ("Lambda Arcade", "bold magenta")
    console.print(Text.assemble("\n", name, " is open at ", (address, "bold cyan")))


def say_where_data_is(console: Console, data: Path) -> None:
    console.print(f"Data is kept in {data}. Ctrl-C stops everything.", markup=False)
    console.print(f"Requests are logged to {request_log.file(data)}.", markup=False)


def open_in_browser(address: str) -> None:
    if _has_a_desktop():
        webbrowser.open(address)


def _has_a_desktop() -> bool:
    """Return whether there is a desktop, without which `webbrowser` starts a text browser."""
    return sys.platform == "darwin" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
