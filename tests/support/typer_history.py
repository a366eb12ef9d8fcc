"""Typing runs, recorded without playing."""

from datetime import UTC, datetime, timedelta

import msgspec

from chalicelib.games.cybertyper.models import RunSummary
from chalicelib.games.cybertyper.progress import store as progress_store
from chalicelib.stores import mysql
from tests.support import made_up

NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)
USUAL = RunSummary("Typist", 1, 5, 10, 0, 3600, {"e": 10}, {"e": 40, "t": 50}, "classic")


@mysql.transactional
def typed(player, days_ago=0, status="ranked", **changes):
    """Store a minute's run that is 90% accurate, as a finish would."""
    summary = msgspec.to_builtins(USUAL) | changes
    at = NOON - timedelta(days=days_ago)
    result = made_up.record_result(
        player,
        game="cybertyper",
        variant="classic",
        points=1,
        at=at,
        status=status,
        summary=summary,
    )
    progress_store.add(result)
    return result.run_id
