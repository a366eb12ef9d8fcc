"""The server's UTC clock. Call it as `clock.now()`, so that tests can replace it from outside."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)
