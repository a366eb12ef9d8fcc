"""One document for each realm, for each entry of its ledger, and for each alliance."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

import msgspec
from msgspec import Struct

from chalicelib.content.documents import Documents
from chalicelib.games.empires.rules.content import World
from chalicelib.games.empires.rules.raids import Raid
from chalicelib.games.empires.rules.state import Entry, Realm
from chalicelib.live import connections
from chalicelib.live.connections import Connection
from chalicelib.problems import Problem
from chalicelib.stores import mongo

REALMS, LEDGER, ALLIANCES = "empires_realms", "empires_ledger", "empires_alliances"
REALM_ROOM, ALLIANCE_ROOM = "realm:", "alliance:"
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


class Alliance(Struct, rename={"id": "_id"}):
    id: str
    members: list[str] = []
    raid: Raid | None = None
    raids_called: int = 0
    version: int = 0


Written: TypeAlias = tuple[Saved, Sequence[Entry]]


def find(player_id: str) -> Saved | None:
    return mongo.find_one(Saved, REALMS, {"_id": player_id})


def require(player_id: str) -> Saved:
    if saved := find(player_id):
        return saved
    raise _no_realm()


def require_with_company(player_id: str) -> tuple[Saved, Alliance | None, list[Connection]]:
    """All that a move needs, in one round trip: the realm, its alliance, and who is listening."""
    shared = {"$map": {"input": "$allied", "in": {"$concat": [ALLIANCE_ROOM, "$$this._id"]}}}
    stages: list[mongo.Document] = [
        {"$match": {"_id": player_id}},
        {
            "$lookup": {
                "from": ALLIANCES,
                "pipeline": [{"$match": _member(player_id)}],
                "as": "allied",
            }
        },
        {"$set": {"rooms": {"$concatArrays": [[REALM_ROOM + player_id], shared]}}},
        connections.look_up("rooms", into="listening"),
    ]
    with mongo.database() as database:
        document = next(database[REALMS].aggregate(stages), None)
    if document is None:
        raise _no_realm()
    alliance = next(iter(msgspec.convert(document["allied"], list[Alliance])), None)
    listening = msgspec.convert(document["listening"], list[Connection])
    return msgspec.convert(document, Saved), alliance, listening


def _no_realm() -> Problem:
    return Problem(404, "no_realm", "You have no realm yet. POST /api/empires/realm.")


def find_all(player_ids: list[str]) -> list[Saved]:
    return mongo.find_all(Saved, REALMS, {"_id": {"$in": player_ids}})


def alliance_of(player_id: str) -> Alliance | None:
    return mongo.find_one(Alliance, ALLIANCES, _member(player_id))


def _member(player_id: str) -> mongo.Document:
    """Naming the type lets the query use the partial index."""
    return {"members": {"$eq": player_id, "$type": "string"}}


def find_alliance(id: str) -> Alliance | None:
    return mongo.find_one(Alliance, ALLIANCES, {"_id": id, "members": {"$ne": []}})


def save(*realms: Written, alliance: Alliance | None = None) -> None:
    """All of it, or none. Raises `mongo.Conflict` if any of it is out of date."""
    with mongo.transaction() as (database, session):
        if alliance:
            alliance.version += 1
            mongo.replace_version(ALLIANCES, msgspec.to_builtins(alliance), session)
        for saved, entries in realms:
            saved.version += 1
            mongo.replace_version(REALMS, msgspec.to_builtins(saved), session)
            if entries:
                rows = [{"player_id": saved.player_id, **msgspec.to_builtins(e)} for e in entries]
                database[LEDGER].insert_many(rows, session=session)


def forget_empty_alliances() -> int:
    with mongo.database() as database:
        return database[ALLIANCES].delete_many({"members": []}).deleted_count


def entries_before(player_id: str, number: int, count: int) -> list[Entry]:
    earlier = {"player_id": player_id, "number": {"$lt": number}}
    return mongo.find_all(Entry, LEDGER, earlier, sort=[("number", -1)], limit=count)


def every_entry(player_id: str, skip: int) -> Iterator[Entry]:
    for document in mongo.every_document(LEDGER, {"player_id": player_id}, skip, order="number"):
        yield msgspec.convert(document, Entry)


def erase(player_id: str) -> None:
    with mongo.database() as database:
        gone = {"$pull": {"members": player_id}, "$unset": {f"raid.pledges.{player_id}": ""}}
        database[ALLIANCES].update_one({"members": player_id}, gone | {"$inc": {"version": 1}})
        database[REALMS].delete_one({"_id": player_id})
        database[LEDGER].delete_many({"player_id": player_id})
