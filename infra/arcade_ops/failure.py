"""The one kind of error that the command reports as a message instead of a trace."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class Failure(Exception):
    """Something the user can put right. The message says what happened and what to do."""


@contextmanager
def reported() -> Iterator[None]:
    """Turn a failure or Ctrl-C into a message and an exit status."""
    try:
        yield
    except Failure as failure:
        sys.exit(f"error: {failure}")
    except OSError as error:
        sys.exit(f"error: {error}. Check that the folder is writable and the disk is not full.")
    except KeyboardInterrupt:
        print("\nInterrupted. Run the same command again to carry on.", file=sys.stderr)
        sys.exit(130)


def last_lines(log: Path, count: int = 12) -> str:
    lines = log.read_text(errors="replace").splitlines()[-count:]
    return "\n".join(f"  | {line[:300]}" for line in lines)
