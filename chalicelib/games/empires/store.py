"""One document for each realm, for each entry of its ledger, and for each alliance.

A realm's key is its player's id, or for one that is set aside, that id and a suffix. Its ledger,
its seat in an alliance and its pledge in a raid all name it by that key.
"""

import hashlib
import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import msgspec
from msgspec import Struct

from chalicelib.content.documents import Documents
from chalicelib.games.empires.rules.content import NOTHING, Goods, World
from chalicelib.games.empires.rules.raids import Outcome, Raid
from chalicelib.games.empires.rules.state import Entry, Realm
from chalicelib.games.empires.rules.wonder import Wonder
from chalicelib.live import connections
from chalicelib.live.connections import Connection
from chalicelib.problems import Problem
from chalicelib.stores import backlog, mongo
from chalicelib.stores.saves import Saves

REALMS, LEDGER, ALLIANCES = "empires_realms", "empires_ledger", "empires_alliances"
REALM_ROOM, ALLIANCE_ROOM = "realm:", "alliance:"
WORLDS = Documents("adventures", World)
PER_BATCH = 500
KEYS_REMEMBERED = 50


def player_of(key: str) -> str:
    return key.partition(":")[0]


def is_set_aside(key: str) -> bool:
    return key != player_of(key)


def digest_of(idempotency_key: str | None, request: object) -> str | None:
    encoded = msgspec.json.encode([idempotency_key, request])
    return idempotency_key and hashlib.sha256(encoded).hexdigest()[:16]


class Saved(Struct, rename={"key": "_id"}):
    key: str
    run_id: str
    """The id of this reign in the results table."""
    content_version: str
    realm: Realm
    version: int = 0
    """The number of times that it has been written."""
    done: list[str] = []
    """Digests of the latest moves that came with an idempotency key."""
    owed: list[mongo.Document] = []
    set_aside: int = 0
    """How many other realms the player has, kept here so that a move need not count them."""
    format: int = 1
    rested_at: int = 0
    """The `Pace` of its moves."""
    played_ms: int = 0
    """The time spent giving orders in this reign."""
    pledges_rested_at: int = 0
    """The `Pace` of its pledges to raids."""
    gifts: dict[str, Goods] = {}
    """All that it has given to the last wonder that it gave to, by the id of that alliance."""

    @property
    def world(self) -> World:
        return WORLDS.at(self.content_version)

    def remember(self, digest: str | None) -> None:
        self.done = [*self.done, digest][-KEYS_REMEMBERED:] if digest else self.done

    def given_to(self, alliance: "Alliance") -> Goods:
        return self.gifts.get(alliance.id, NOTHING)

    @property
    def player_id(self) -> str:
        return player_of(self.key)

    def key_when_set_aside(self, player_id: str) -> str:
        return f"{player_id}:{self.run_id}"


def _name_the_first_rules(document: mongo.Document) -> None:
    document["realm"]["rules_version"] = 1


def _list_the_labour(document: mongo.Document) -> None:
    labour = document["realm"].pop("labour", None)
    document["realm"]["labours"] = [labour] if labour else []


SAVES = Saves(REALMS, Saved, upgrades=[_name_the_first_rules, _list_the_labour])


class Alliance(Struct, rename={"id": "_id"}):
    id: str
    members: list[str] = []
    """The keys of its realms, oldest first."""
    raid: Raid | None = None
    raids_called: int = 0
    version: int = 0
    last_raid: Outcome | None = None
    barred_until: dict[str, int] = {}
    """When each removed member may join again, by `member_id`."""
    wonder: Wonder = Wonder()

    @property
    def founder(self) -> str | None:
        """Return the oldest member who can act, so that the office outlives whoever founded it."""
        return next((key for key in self.members if not is_set_aside(key)), None)

    @property
    def caller(self) -> str | None:
        """Return the oldest member who can act among those pledged to the raid."""
        return next((key for key in self.raiders if not is_set_aside(key)), None)

    @property
    def raiders(self) -> list[str]:
        return list(self.raid.pledges) if self.raid else []

    def member_id(self, key: str) -> str:
        """Name a member to their allies, who must not learn a player's id."""
        return hashlib.sha256(f"{self.id} {key}".encode()).hexdigest()[:12]


Written: TypeAlias = tuple[Saved, Sequence[Entry]]


def find(player_id: str) -> Saved | None:
    return SAVES.find_one({"_id": player_id})


def require(player_id: str) -> Saved:
    if saved := find(player_id):
        return saved
    raise _no_realm()


def require_with_company(player_id: str) -> tuple[Saved, Alliance | None, list[Connection]]:
    """Return the realm, its alliance and who is listening, in one round trip."""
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
    return SAVES.read(document), alliance, listening


def _no_realm() -> Problem:
    return Problem(404, "no_realm", "You have not founded a realm yet.")


def find_all(keys: list[str]) -> list[Saved]:
    return SAVES.find_all({"_id": {"$in": keys}})


def find_busy(keys: Sequence[str]) -> list[Saved]:
    """Return those of these realms that can earn renown by themselves, or that owe some."""
    busy = [
        {"realm.parties": {"$ne": {}}},
        {"realm.queue.0": {"$exists": True}},
        {"owed.0": {"$exists": True}},
    ]
    return SAVES.find_all({"_id": {"$in": list(keys)}, "$or": busy})


def realms_of(player_id: str) -> list[Saved]:
    """Return the realm that the player rules, and then any that are set aside."""
    return SAVES.find_all({"_id": _keys_of(player_id)}, sort=[("_id", 1)])


def _keys_of(player_id: str) -> mongo.Document:
    """Return a filter for the player's keys. An index can use the range, but not the pattern."""
    pattern = f"^{re.escape(player_id)}(:|$)"
    return {"$gte": player_id, "$lt": f"{player_id};", "$regex": pattern}


def alliances_of(keys: list[str]) -> list[Alliance]:
    return mongo.find_all(Alliance, ALLIANCES, {"members": {"$in": keys, "$type": "string"}})


def alliance_of(player_id: str) -> Alliance | None:
    return mongo.find_one(Alliance, ALLIANCES, _member(player_id))


def _member(player_id: str) -> mongo.Document:
    """Return a filter for the player's alliance. Naming the type lets it use the partial index."""
    return {"members": {"$eq": player_id, "$type": "string"}}


def find_alliance(id: str) -> Alliance | None:
    return mongo.find_one(Alliance, ALLIANCES, {"_id": id, "members": {"$ne": []}})


def save(*realms: Written, alliance: Alliance | None = None) -> None:
    """Save all of these or none, raising `mongo.Conflict` if any is out of date."""
    with mongo.transaction() as (database, session):
        if alliance:
            alliance.version += 1
            mongo.replace_version(ALLIANCES, msgspec.to_builtins(alliance), session)
        for saved, entries in realms:
            saved.version += 1
            mongo.replace_version(REALMS, msgspec.to_builtins(saved), session)
            if entries:
                database[LEDGER].insert_many(_ledger_rows(saved.key, entries), session=session)


def _ledger_rows(key: str, entries: Sequence[Entry]) -> list[mongo.Document]:
    return [{"player_id": key, **msgspec.to_builtins(entry)} for entry in entries]


def rearrange(
    realms: Sequence[Written], new_keys: Mapping[str, str | None], alliances: Sequence[Alliance]
) -> None:
    """Save these, moving realms and their ledgers to new keys, or deleting them for None.

    It is all or nothing, like `save`. Whatever gives up a key must come before what takes it.
    """
    # A page ignores a version older than one that it has seen, whichever realm that was of.
    version = max(saved.version for saved, _ in realms) + 1
    with mongo.transaction() as (database, session):
        ledger = database[LEDGER]
        for alliance in alliances:
            alliance.version += 1
            mongo.replace_version(ALLIANCES, msgspec.to_builtins(alliance), session)
        for saved, entries in realms:
            as_read = {"_id": saved.key, "version": saved.version}
            if not database[REALMS].delete_one(as_read, session=session).deleted_count:
                raise mongo.Conflict
            its_entries = {"player_id": saved.key}
            if (key := new_keys.get(saved.key, saved.key)) is None:
                ledger.delete_many(its_entries, session=session)
                continue
            if key != saved.key:
                ledger.update_many(its_entries, {"$set": {"player_id": key}}, session=session)
            if entries:
                ledger.insert_many(_ledger_rows(key, entries), session=session)
            moved = msgspec.structs.replace(saved, key=key, version=version)
            database[REALMS].insert_one(msgspec.to_builtins(moved), session=session)


def forget_empty_alliances() -> int:
    def delete(most: int) -> int:
        with mongo.database() as database:
            empty = database[ALLIANCES].find({"members": []}, ["_id"], limit=most, hint="empty")
            ids = [document["_id"] for document in empty]
            return database[ALLIANCES].delete_many({"_id": {"$in": ids}}).deleted_count

    return backlog.repeat(delete, PER_BATCH)


def erase(player_id: str) -> None:
    with mongo.database() as database:
        database[REALMS].delete_many({"_id": _keys_of(player_id)})
        database[LEDGER].delete_many({"player_id": _keys_of(player_id)})
