"""The two database servers of a data folder."""

import fcntl
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from arcade_ops import settings
from arcade_ops.failure import Failure, disk_is_full
from arcade_ops.local.disk_watch import DiskWatch
from arcade_ops.local.mongo_server import MongoServer
from arcade_ops.local.mysql_server import MySqlServer
from arcade_ops.local.processes import Server, free_port
from arcade_ops.toolchain import installs, space
from chalicelib.stores.outages import Unavailable

URLS_FILE = "databases.env"
URL_SETTINGS = (MySqlServer.setting, MongoServer.setting)
EMPTY_DATABASES_MB = 450


class FolderInUse(Failure):
    pass


class Databases:
    """Runs each server that `given` does not already name an address for."""

    def __init__(self, folder: Path, given: Mapping[str, str]) -> None:
        self.folder = folder
        self._given = given
        self.servers: list[MySqlServer | MongoServer] = []
        self.urls: dict[str, str] = {}
        self._disk = DiskWatch(folder)

    @contextmanager
    def running(self) -> Iterator["Databases"]:
        """Call it with the folder `claimed`."""
        if not all(self._given.get(kind.setting) for kind in (MongoServer, MySqlServer)):
            is_new = not (self.folder / URLS_FILE).exists()
            space.require(self.folder, space.FULL_MB + is_new * EMPTY_DATABASES_MB)
        with ExitStack() as stack:
            # The same ports as last time when they are free, so that saved addresses hold.
            previous = saved_urls(self.folder)
            for kind in (MongoServer, MySqlServer):
                if url := self._given.get(kind.setting):
                    self.urls[kind.setting] = url
                    continue
                port = re.search(r":(\d+)/", previous.get(kind.setting, ""))
                server = kind(self.folder, free_port(int(port[1]) if port else 0))
                stack.callback(server.stop)
                server.start()
                self.servers.append(server)
                self.urls[kind.setting] = server.url
            for server in self.servers:
                server.wait()
            lines = [f"export {server.setting}='{server.url}'\n" for server in self.servers]
            (self.folder / URLS_FILE).write_text("".join(lines))
            yield self

    def revive(self) -> None:
        """Start again any server that has died, as soon as the disk has room for it."""
        for server in self.servers:
            if self._disk.has_room() and server.exited():
                installs.announce(f"{server.name} stopped unexpectedly; starting it again")
                try:
                    server.start()
                    server.wait()
                except (Failure, OSError):
                    if self._disk.has_room():
                        raise

    def _clear_leftovers(self) -> None:
        of_dev = [Server(name, self.folder) for name in ("Vite", "API")]
        for leftover in (*of_dev, MongoServer(self.folder, 0), MySqlServer(self.folder, 0)):
            if leftover.stop():
                installs.announce(f"Stopped the {leftover.name} server left by an earlier run")

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Hold the folder alone.

        The system frees the lock when its holder dies, in whatever way.
        """
        self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with (self.folder / "lock").open("a+") as lock:
            lock.seek(0)
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise FolderInUse(
                    f"Another arcade (process {lock.read()}) is using {self.folder}. "
                    "Stop that one, or give this one a folder of its own with --data DIR."
                ) from None
            lock.truncate()
            with space.writing_to(self.folder):
                os.write(lock.fileno(), str(os.getpid()).encode())
            self._clear_leftovers()
            yield


def saved_urls(folder: Path) -> dict[str, str]:
    file = folder / URLS_FILE
    return dict(re.findall(r"export (\w+)='(.*)'", file.read_text())) if file.exists() else {}


def exist(folder: Path) -> bool:
    """Say whether an arcade has run on the folder, or the settings name a database elsewhere."""
    return (folder / URLS_FILE).exists() or any(map(os.environ.get, URL_SETTINGS))


@contextmanager
def reachable(folder: Path) -> Iterator[Mapping[str, str]]:
    """Yield the addresses for a short command: given, a running arcade's, or started for it."""
    given = {name: os.environ[name] for name in URL_SETTINGS if os.environ.get(name)}
    if len(given) == len(URL_SETTINGS):
        yield given
        return
    databases = Databases(folder, given)
    with ExitStack() as stack:
        try:
            stack.enter_context(databases.claimed())
        except FolderInUse:
            urls = saved_urls(folder) | given
            if len(urls) < len(URL_SETTINGS):
                raise
            if space.is_full(folder):  # that arcade's servers may have stopped for it
                stack.enter_context(_blaming_outages_on_the_disk(folder))
        else:
            urls = stack.enter_context(databases.running()).urls
        yield urls


@contextmanager
def _blaming_outages_on_the_disk(folder: Path) -> Iterator[None]:
    try:
        yield
    except Unavailable as outage:
        raise Failure(disk_is_full(folder)) from outage


@contextmanager
def throwaway(given: Mapping[str, str]) -> Iterator[Databases]:
    """Run servers on a new folder that is deleted afterwards, or by the next use after a crash."""
    parent = settings.cache_folder() / "throwaway"
    parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as claim:
        with _sole_keeper(parent):
            for lock in parent.glob("*/lock"):
                with suppress(FolderInUse), Databases(lock.parent, {}).claimed():
                    shutil.rmtree(lock.parent)
            databases = Databases(Path(tempfile.mkdtemp(dir=parent)), given)
            claim.enter_context(databases.claimed())
        try:
            with databases.running():
                yield databases
        finally:
            with _sole_keeper(parent):
                shutil.rmtree(databases.folder, ignore_errors=True)


@contextmanager
def _sole_keeper(parent: Path) -> Iterator[None]:
    """Take turns, or a folder that is half made or half deleted would be taken for abandoned."""
    with (parent / ".busy").open("w") as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        yield
