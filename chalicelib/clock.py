"""The server's UTC clock. Call it as `clock.now()`, so that tests can replace it from outside."""

from datetime import UTC, datetime, timedelta

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)


def now() -> datetime:
    return datetime.now(UTC)


def now_ms() -> int:
    """Return the time in whole milliseconds, as rules count it."""
    return (now() - EPOCH) // MILLISECOND


def moment(ms: int) -> datetime:
    return EPOCH + ms * MILLISECOND
