from decimal import Decimal
from types import SimpleNamespace

from chalicelib.runs.contest_scores import Measure

NOTHING = SimpleNamespace(status="ranked", score=Decimal(0), summary={})


def test_a_score_of_nothing_takes_a_place_only_where_the_lowest_wins():
    assert Measure().merit_of(NOTHING) is None
    assert Measure(lowest_first=True).merit_of(NOTHING) == 0
