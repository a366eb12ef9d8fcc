"""When a contest's rounds are. They follow from its first, and so no job has to open or end one."""

from datetime import UTC, datetime, timedelta, tzinfo

from msgspec import Struct

from chalicelib.problems import invalid

WEEK = timedelta(weeks=1)
LONGEST = timedelta(days=366)
NEVER = datetime(9000, 1, 1, tzinfo=UTC)
LOCAL_FORMAT = "%Y-%m-%dT%H:%M"


class Round(Struct, frozen=True):
    number: int
    starts_at: datetime
    ends_at: datetime

    def is_open(self, now: datetime) -> bool:
        return self.starts_at <= now < self.ends_at


class Schedule(Struct, frozen=True):
    local_starts: str
    local_ends: str
    zone: str
    weekly: bool
    over_at: datetime

    def round(self, number: int) -> Round:
        """Return a round. A time that the clocks skip is an hour on; one they repeat, the first."""
        starts, ends = (
            datetime.fromisoformat(local).replace(tzinfo=zone_named(self.zone))
            + (number - 1) * WEEK  # by the wall clock
            for local in (self.local_starts, self.local_ends)
        )
        starts_at, ends_at = starts.astimezone(UTC), ends.astimezone(UTC)
        if ends_at <= starts_at:  # its start was skipped, and has passed its end
            ends_at = starts_at + (ends - starts)
        return Round(number, starts_at, min(ends_at, self.over_at))

    def begun(self, now: datetime) -> int:
        """Return how many rounds have begun."""
        last_moment = min(now, self.over_at - timedelta.resolution)
        count = max(0, (last_moment - self.round(1).starts_at) // WEEK + 2) if self.weekly else 1
        while count and self.round(count).starts_at > last_moment:
            count -= 1
        return count

    def current(self, now: datetime) -> Round:
        """Return the latest round to have begun, or else the first."""
        return self.round(max(1, self.begun(now)))

    def next_start(self, now: datetime) -> datetime | None:
        begun = self.begun(now)
        starts_at = self.round(begun + 1).starts_at
        return starts_at if (self.weekly or not begun) and starts_at < self.over_at else None


def plan(*, starts: str | None, ends: str, zone: str, weekly: bool, now: datetime) -> Schedule:
    """Return the schedule that a leader has asked for, or refuse it."""
    local_now = now.astimezone(zone_named(zone)).replace(tzinfo=None, second=0, microsecond=0)
    local_starts = local_now if starts is None else _parsed(starts, "starts", near=local_now)
    local_ends = _parsed(ends, "ends", near=local_now)
    if local_ends <= local_starts:
        raise invalid("ends", "A contest must end after it starts.")
    if weekly and local_ends - local_starts > WEEK:
        raise invalid("ends", "A weekly contest can last a week at most.")
    times = f"{local_starts:{LOCAL_FORMAT}}", f"{local_ends:{LOCAL_FORMAT}}"
    first = Schedule(*times, zone, weekly, NEVER).round(1)
    if first.ends_at <= now:
        raise invalid("ends", "That time has passed.")
    return Schedule(*times, zone, weekly, NEVER if weekly else first.ends_at)


def zone_named(name: str) -> tzinfo:
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError, ImportError, TypeError):
        raise invalid("zone", 'zone must name a time zone, such as "Europe/Paris".') from None


def _parsed(local: str, field: str, *, near: datetime) -> datetime:
    try:
        moment = datetime.strptime(local, LOCAL_FORMAT)  # noqa: DTZ007 (a wall clock's time)
    except ValueError:
        raise invalid(field, f"{field} must be a date and time, as in 2027-03-22T09:00.") from None
    if abs(moment - near) > LONGEST:
        raise invalid(field, "That is more than a year from now.")
    return moment
