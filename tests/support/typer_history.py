"""Typing runs, recorded without playing."""

import secrets
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import msgspec

from chalicelib.games.cybertyper.models import RunSummary
from chalicelib.games.cybertyper.progress import store as progress_store
from chalicelib.runs import results
from chalicelib.stores import mysql

NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)
USUAL = RunSummary("Typist", 1, 5, 10, 0, 3600, {"e": 10}, {"e": 40, "t": 50}, "classic")


@mysql.transactional
def typed(player, days_ago=0, status="ranked", **changes):
    """Store a minute's run that is 90% accurate, as a finish would."""
    summary = msgspec.to_builtins(USUAL) | changes
    at = NOON - timedelta(days=days_ago)
    about = (secrets.token_hex(16), player, "cybertyper", "classic", Decimal(1), at)
    results.record(result := results.Result(*about, status, 1, "", "", summary))
    progress_store.add(result)
    return result.run_id
