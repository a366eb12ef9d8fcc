"""The note that a running arcade leaves in its data folder, for `arcade status` to find it by."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import psutil
from msgspec import Struct

from arcade_ops import version
from arcade_ops.local import addresses
from arcade_ops.local.processes import same_process

FILE = "running.json"


class Presence(Struct):
    address: str
    version: str
    pid: int
    born: float


@contextmanager
def noted(data: Path, port: int, host: addresses.Address = addresses.LOOPBACK) -> Iterator[None]:
    born = psutil.Process().create_time()
    address = addresses.origin(addresses.LOOPBACK if host.is_unspecified else host, port)
    note = Presence(address, version.current(), os.getpid(), born)
    (data / FILE).write_bytes(msgspec.json.encode(note))
    try:
        yield
    finally:
        (data / FILE).unlink(missing_ok=True)


def find(data: Path) -> Presence | None:
    """Return the note, unless its arcade has been killed and left it behind."""
    try:
        note = msgspec.json.decode((data / FILE).read_bytes(), type=Presence)
        process = same_process(note.pid, born=note.born)
        return note if process and process.status() != psutil.STATUS_ZOMBIE else None
    except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError, psutil.Error):
        return None
