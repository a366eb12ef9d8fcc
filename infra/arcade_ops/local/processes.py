"""A server process that is remembered on disk, so that a later start can clear it away."""

import json
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from arcade_ops.failure import Failure, disk_is_full, last_lines
from arcade_ops.toolchain import space

READY_WITHIN_S = 120
STOPS_WITHIN_S = 30


class Server:
    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self.log = folder / "logs" / f"{name.lower()}.log"
        self._record = folder / f"{name.lower()}.process"
        self.extra_arguments: list[str] = []
        self.child: subprocess.Popen[bytes] | None = None

    def launch(self, command: Sequence[str | Path]) -> subprocess.Popen[bytes]:
        self.log.parent.mkdir(exist_ok=True)
        with self.log.open("wb") as log:
            return self._spawn(command, stdout=log, stderr=log)

    def launch_in_terminal(self, command: Sequence[str | Path], **options: Any) -> None:
        """Start it with this process's output. The options are those of `Popen`."""
        self._spawn(command, **options)

    def _spawn(self, command: Sequence[str | Path], **options: Any) -> subprocess.Popen[bytes]:
        # In a session of its own, Ctrl-C reaches only us, and we stop things in order.
        self.child = subprocess.Popen(
            [*command, *self.extra_arguments],
            stdin=subprocess.DEVNULL,
            start_new_session=True,
            **options,
        )
        born = psutil.Process(self.child.pid).create_time()
        self._record.write_text(json.dumps({"pid": self.child.pid, "born": born}))
        return self.child

    def wait_until(self, ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + READY_WITHIN_S
        while not ready():
            if self.exited() or time.monotonic() > deadline:
                raise self.failure("did not start")
            time.sleep(0.05)

    def exited(self) -> bool:
        return self.child is None or self.child.poll() is not None

    def failure(self, what: str) -> Failure:
        if space.is_full(self.log):
            return Failure(disk_is_full(self._record.parent))
        return Failure(f"{self.name} {what}. The end of {self.log}:\n{last_lines(self.log)}")

    def stop(self) -> bool:
        """Stop it, whether this run or an earlier one started it. True if it was running."""
        process = self._recorded()
        if process:
            with suppress(psutil.NoSuchProcess):
                process.resume()
                process.terminate()
                if not _ends(process):
                    process.kill()
                    _ends(process)
        if self.child:
            self.child.poll()
        self._record.unlink(missing_ok=True)
        return process is not None

    def _recorded(self) -> psutil.Process | None:
        try:
            record = json.loads(self._record.read_text())
        except (OSError, ValueError):
            return None
        return same_process(record["pid"], born=record["born"])


def same_process(pid: int, *, born: float) -> psutil.Process | None:
    """Return the process, unless it has gone. After a reboot, its number may be another's."""
    try:
        process = psutil.Process(pid)
        return process if abs(process.create_time() - born) < 2 else None
    except psutil.Error:
        return None


def free_port(preferred: int = 0) -> int:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", preferred))
        except OSError:
            probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def _ends(process: psutil.Process) -> bool:
    """Return whether the process ends in time. Without an init, an orphan stays a zombie."""
    deadline = time.monotonic() + STOPS_WITHIN_S
    while process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
