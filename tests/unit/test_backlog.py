import pytest

from chalicelib.problems import Problem
from chalicelib.stores import backlog


@pytest.mark.parametrize(
    ("error", "reached"),
    [
        (KeyError("score"), "abc"),
        (Problem(503, "busy", "Others are changing it."), "abc"),
        (Problem(503, "database_unavailable", "MySQL is down."), "ab"),
    ],
)
def test_a_failure_is_raised_and_only_an_outage_stops_the_backlog(error, reached):
    tried = []

    def work(item):
        tried.append(item)
        if item == "b":
            raise error

    with pytest.raises(type(error)):
        backlog.for_each("abc", work)
    assert "".join(tried) == reached
