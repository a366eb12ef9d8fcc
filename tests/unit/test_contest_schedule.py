from datetime import datetime, timedelta

import pytest

from chalicelib.clubs.contests import schedule
from chalicelib.problems import Problem

at = datetime.fromisoformat
NOW = at("2027-03-01T00:00Z")


def weekly(starts, ends, zone="America/New_York"):
    return schedule.plan(starts=starts, ends=ends, zone=zone, weekly=True, now=NOW)


def times(planned, number):
    during = planned.round(number)
    return f"{during.starts_at:%m-%d %H:%M} {during.ends_at:%m-%d %H:%M}"


def test_a_weekly_round_keeps_its_local_time_when_the_clocks_change():
    mondays = weekly("2027-03-08T09:00", "2027-03-08T10:00")
    assert [times(mondays, number) for number in (1, 2, 35, 36)] == [
        "03-08 14:00 03-08 15:00",
        "03-15 13:00 03-15 14:00",
        "11-01 13:00 11-01 14:00",
        "11-08 14:00 11-08 15:00",
    ]


def test_a_time_that_the_clocks_skip_or_repeat_still_has_one_round():
    assert times(weekly("2027-03-07T02:30", "2027-03-07T03:00"), 2) == "03-14 07:30 03-14 08:00"
    assert times(weekly("2027-10-31T01:15", "2027-10-31T01:45"), 2) == "11-07 05:15 11-07 05:45"


@pytest.mark.parametrize("zone", ["Europe/London", "Australia/Lord_Howe", "Asia/Kathmandu"])
def test_whole_weeks_leave_no_gap_and_each_begins_on_the_dot(zone):
    weeks = weekly("2027-03-07T01:30", "2027-03-14T01:30", zone)
    for number in range(1, 160):
        during = weeks.round(number)
        assert during.ends_at == weeks.round(number + 1).starts_at
        assert weeks.begun(during.starts_at) == number
        assert weeks.begun(during.starts_at - timedelta.resolution) == number - 1


@pytest.mark.parametrize(
    ("change", "field"),
    [
        *(({"zone": zone}, "zone") for zone in ("", "Mars/Base", "Europe", "../UTC", "a\0", "é")),
        ({"starts": "tomorrow"}, "starts"),
        ({"starts": "0001-01-01T00:00"}, "starts"),
        ({"ends": "2027-02-30T09:00"}, "ends"),
        ({"ends": "2027-03-02T09:00"}, "ends"),
        ({"ends": "9999-12-31T23:59"}, "ends"),
        ({"ends": "2027-03-09T09:01", "weekly": True}, "ends"),
        ({"starts": "2027-02-01T09:00", "ends": "2027-02-02T09:00"}, "ends"),
    ],
)
def test_a_schedule_that_makes_no_sense_names_its_fault(change, field):
    form = {"starts": "2027-03-02T09:00", "ends": "2027-03-03T09:00", "zone": "UTC"}
    with pytest.raises(Problem) as refusal:
        schedule.plan(**{"weekly": False, "now": NOW} | form | change)
    assert (refusal.value.status, refusal.value.field) == (422, field)
