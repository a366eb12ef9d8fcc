"""The file in which a local arcade keeps its log, for `arcade logs` to read."""

import logging.handlers
import sys
from pathlib import Path

from chalicelib import logs

FILE_MB = 10
"""The size at which the file is set aside, in place of the one before it."""


def file(data: Path) -> Path:
    return data / "logs" / "api.log"


def files(data: Path) -> list[Path]:
    """Return the files that exist, the newest first."""
    return [each for each in (file(data), file(data).with_suffix(".log.1")) if each.is_file()]


def keep(data: Path) -> None:
    """Log to the file. A person at a terminal wants quiet, and a supervisor the lines as well."""
    shown = [] if sys.stdout.isatty() else [logging.StreamHandler(sys.stdout)]
    logs.logger.handlers = [_rotating(file(data)), *shown]


def keep_web_errors(data: Path) -> None:
    """Keep the web server's traces off the terminal. They quote whatever a stranger has sent."""
    server = logging.getLogger("aiohttp")
    server.propagate = False
    server.handlers = [_rotating(file(data).with_name("web.log"))]


def _rotating(path: Path) -> logging.Handler:
    path.parent.mkdir(exist_ok=True)
    return logging.handlers.RotatingFileHandler(
        path, maxBytes=FILE_MB * 10**6, backupCount=1, encoding="utf-8"
    )
