"""`python -m arcade_ops.toolchain lock [BUNDLE]` solves the versions afresh and rewrites the lock.

With `install`, this is the process in which `conda.install` runs rattler.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from arcade_ops.failure import reported
from arcade_ops.toolchain import conda, installs


@contextmanager
def _leaving_at_once() -> Iterator[None]:
    """End the process without shutting Python down.

    rattler's threads cannot be stopped, and one that is still at work during the shutdown
    crashes the process: https://github.com/PyO3/pyo3-async-runtimes/issues/40
    """
    status = 0
    try:
        yield
    except SystemExit as stop:
        if isinstance(stop.code, int):
            status = stop.code
        else:
            print(stop.code, file=sys.stderr, flush=True)
            status = 1
    os._exit(status)


if __name__ == "__main__":
    with _leaving_at_once(), reported():
        chosen = conda.BUNDLES[sys.argv[2]] if sys.argv[2:] else conda.MAIN
        if sys.argv[1:2] == ["lock"]:
            conda.write_lock(chosen)
        else:
            installs.ensure(conda.prefix(chosen), lambda folder: conda.download(chosen, folder))
