from collections import Counter

import pytest

from arcade_ops.bench import audit, load, sweeps
from arcade_ops.bench.client import Record
from tests.support.checks import ok
from tests.support.doodles import as_member


@pytest.mark.full_only
def test_killing_and_freezing_everything_in_turn_loses_and_repeats_nothing():
    record, discrepancies = load.fault_drill()
    assert discrepancies == []
    assert min(len(record.scores), len(record.dungeon_moves), record.adventures.total()) > 5
    assert {kind for kind, *_ in +record.writes} == audit.COUNTS.keys()
    statuses = Counter(status for status, _ in record.replies)
    assert {status for status in statuses if not 0 < status < 500} == {0, 503}


def test_killing_the_api_in_mid_traffic_loses_and_repeats_nothing(clean_databases):
    def kill(arcade, record):
        load._until_served(record)
        arcade.kill()
        arcade.start()
        load._until_served(record)

    record = load._crowd(8, kill)
    assert list(audit.discrepancies(record)) == []
    unsound = {status for status, _ in record.replies if not 0 < status < 500}
    assert unsound == {0} or (unsound == {0, 503} and record.cut_short)


def test_the_audit_notices_a_lost_write(arcade):
    told = Record(scores={"run": 5}, dungeon_moves={"delve": 2})
    assert len(list(audit.discrepancies(told))) == 2


@pytest.mark.parametrize(
    ("told", "cut_short", "faults"), [(2, 0, 0), (1, 1, 0), (1, 0, 1), (0, 1, 1), (3, 0, 1)]
)
def test_the_audit_counts_each_write(api, told, cut_short, faults):
    as_member(api, "Ada")
    for _ in range(2):
        ok(api.post("/api/clubs", json={"name": "Owls"}), 201)
    club = ("club", "Owls")
    record = Record(writes=Counter({club: told}), cut_short=Counter({club: cut_short}))
    assert len(list(audit.discrepancies(record))) == faults


def test_each_job_that_the_benchmark_times_has_work_to_do(clean_databases, monkeypatch):
    monkeypatch.setattr(sweeps, "ROWS", 20)
    monkeypatch.setattr(sweeps, "GUESTS", 3)
    assert [figure.name for figure in sweeps.figures() if not figure.value] == []
