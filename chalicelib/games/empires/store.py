"""One document for each realm, and one for each entry of its ledger."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

from chalicelib.content.documents import Documents
from chalicelib.games.empires.rules.content import World
from chalicelib.games.empires.rules.state import Entry, Realm
from chalicelib.stores import mongo

REALMS, LEDGER = "empires_realms", "empires_ledger"
WORLDS = Documents("adventures", World)


class Saved(Struct, rename={"player_id": "_id"}):
    player_id: str
    run_id: str
    """Of this reign, in the results table."""
    content_version: str
    realm: Realm
    version: int = 0
    """0 until it is first written."""
    done: list[str] = []
    """Digests of the latest moves that came with an idempotency key."""
    owed: list[mongo.Document] = []


def find(player_id: str) -> Saved | None:
    with mongo.database() as database:
        document = database[REALMS].find_one({"_id": player_id})
    return msgspec.convert(document, Saved) if document else None


def save(saved: Saved, entries: Sequence[Entry]) -> None:
    """The realm and its new entries, or neither. Raises `mongo.Conflict` if it is out of date."""
    read_as = {"_id": saved.player_id, "version": saved.version}
    saved.version += 1
    with mongo.transaction() as (database, session):
        document = msgspec.to_builtins(saved)
        if saved.version == 1:
            database[REALMS].insert_one(document, session=session)
        elif not database[REALMS].replace_one(read_as, document, session=session).matched_count:
            raise mongo.Conflict
        if entries:
            rows = [{"player_id": saved.player_id, **msgspec.to_builtins(e)} for e in entries]
            database[LEDGER].insert_many(rows, session=session)


def entries_before(player_id: str, number: int, count: int) -> list[Entry]:
    with mongo.database() as database:
        found = database[LEDGER].find({"player_id": player_id, "number": {"$lt": number}})
        return msgspec.convert(list(found.sort("number", -1).limit(count)), list[Entry])


def every_entry(player_id: str, skip: int) -> Iterator[Entry]:
    for document in mongo.every_document(LEDGER, {"player_id": player_id}, skip, order="number"):
        yield msgspec.convert(document, Entry)


def erase(player_id: str) -> None:
    with mongo.database() as database:
        database[REALMS].delete_one({"_id": player_id})
        database[LEDGER].delete_many({"player_id": player_id})
