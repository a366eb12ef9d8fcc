from collections import Counter

from arcade_ops.bench import audit, load
from arcade_ops.bench.traffic import Record


def test_killing_and_freezing_everything_in_turn_loses_and_repeats_nothing():
    record, discrepancies = load.fault_drill()
    assert discrepancies == []
    assert min(len(record.scores), len(record.dungeon_moves), record.adventures.total()) > 5
    statuses = Counter(status for status, _ in record.replies)
    assert {status for status in statuses if not 0 < status < 500} == {0, 503}


def test_the_audit_notices_a_lost_write(arcade):
    told = Record(scores={"run": 5}, dungeon_moves={"delve": 2})
    assert len(list(audit.discrepancies(told))) == 2
