"""Reading a realm's ledger. `store.save` writes it, in the transaction that changes the realm."""

from collections.abc import Iterator, Sequence

from chalicelib.games.empires.rules.state import Entry, Kind
from chalicelib.games.empires.store import LEDGER
from chalicelib.stores import mongo

ENTRIES_PER_READ = 100


def entries_before(player_id: str, number: int, count: int) -> list[Entry]:
    earlier = {"player_id": player_id, "number": {"$lt": number}}
    return mongo.find_all(Entry, LEDGER, earlier, sort=[("number", -1)], limit=count)


def entries_of_reign(key: str, reign: int, kinds: Sequence[Kind], most: int) -> list[Entry]:
    """Return the first so many of these kinds, without reading any other."""
    matching = {"player_id": key, "reign": reign, "kind": {"$in": kinds}}
    return mongo.find_all(Entry, LEDGER, matching, sort=[("number", 1)], limit=most, hint="by_kind")


def every_entry(key: str, skip: int) -> Iterator[Entry]:
    """Yield the ledger in order. Its entries are numbered from 1, so none is read to be skipped."""
    while batch := _entries_after(key, skip):
        yield from batch
        skip = batch[-1].number


def _entries_after(key: str, number: int) -> list[Entry]:
    later = {"player_id": key, "number": {"$gt": number}}
    return mongo.find_all(Entry, LEDGER, later, sort=[("number", 1)], limit=ENTRIES_PER_READ)
