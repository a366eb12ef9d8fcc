"""Takes the place of SES under `--host`, with no route that anyone could post to.

The terminal may be on a projector, where anyone who asked for a reset link could read it.
"""

import os
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from arcade_ops.local import terminal_mail
from chalicelib.accounts import mail
from chalicelib.problems import Problem


class MailFile:
    def __init__(self, data: Path) -> None:
        self.path = data / "mail.txt"

    def take_over(self) -> dict[str, str]:
        """Have the API in this process write here, and return the settings that go with that."""
        mail.send = self.add
        return {"ARCADE_MAIL_FROM": terminal_mail.SENDER}

    @contextmanager
    def kept(self) -> Iterator[None]:
        """The file lasts only as long as the arcade runs, as it holds players' addresses."""
        self.path.unlink(missing_ok=True)
        self.path.touch(mode=0o600)
        try:
            yield
        finally:
            self.path.unlink(missing_ok=True)

    def add(self, to: str, subject: str, text: str) -> None:
        try:
            with open(self.path, "a", encoding="utf-8", opener=_private) as file:
                file.write(f"Mail to {to}: {subject}\n{textwrap.indent(text, '  ')}\n")
        except OSError as error:
            raise Problem(503, "mail_failed", "The mail could not be kept.") from error


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
