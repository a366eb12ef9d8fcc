"""Tickets and open sockets, in MongoDB."""

import hashlib
import secrets

import msgspec
from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.holdings import Renaming
from chalicelib.stores import mongo

TICKET_MS = 30_000
# The site sends a heartbeat every 25 s, but a hidden tab's timers may run once a minute.
DEAD_AFTER_MS = 150_000
RATE_WINDOW_MS = 10_000


class _Habits(Struct, kw_only=True):
    polls: bool = False
    """Its page keeps asking how the room stands, so in a crowd it is not told of each member."""


class Seat(_Habits):
    """Who a socket belongs to, and the rooms that they were admitted to."""

    player_id: str
    name: str
    rooms: list[str]


class Connection(Seat, rename={"id": "_id"}):
    id: str
    endpoint: str
    opened_at: int
    seen_at: int
    window: int = 0
    messages: int = 0
    """How many messages it has sent in that window."""
    emote: str | None = None
    """Its latest in a crowd, which waits here for the pages that poll."""
    emoted_at: int = 0


def issue_ticket(seat: Seat) -> str:
    ticket = secrets.token_urlsafe(24)
    stored = {"_id": _hashed(ticket), "expires_at": clock.now_ms() + TICKET_MS}
    with mongo.database() as database:
        database.live_tickets.insert_one(stored | msgspec.to_builtins(seat))
    return ticket


def redeem_ticket(ticket: str) -> Seat | None:
    with mongo.database() as database:
        unexpired = {"_id": _hashed(ticket), "expires_at": {"$gt": clock.now_ms()}}
        found = database.live_tickets.find_one_and_delete(unexpired)
    return msgspec.convert(found, Seat) if found else None


def add(connection: Connection) -> None:
    with mongo.database() as database:
        database.live_connections.insert_one(msgspec.to_builtins(connection))


def hear_from(id: str) -> Connection | None:
    """Mark the connection as alive, and count its message."""
    now = clock.now_ms()
    window = now // RATE_WINDOW_MS
    counted = {"$cond": [{"$eq": ["$window", window]}, {"$add": ["$messages", 1]}, 1]}
    with mongo.database() as database:
        change = [{"$set": {"seen_at": now, "window": window, "messages": counted}}]
        found = database.live_connections.find_one_and_update(
            {"_id": id}, change, return_document=True
        )
    return msgspec.convert(found, Connection) if found else None


def keep_emote(id: str, emote: str) -> None:
    with mongo.database() as database:
        kept = {"emote": emote, "emoted_at": clock.now_ms()}
        database.live_connections.update_one({"_id": id}, {"$set": kept})


def remove(id: str) -> Connection | None:
    with mongo.database() as database:
        found = database.live_connections.find_one_and_delete({"_id": id})
    return msgspec.convert(found, Connection) if found else None


def in_rooms(*rooms: str) -> list[Connection]:
    return _find({"rooms": {"$in": rooms}, **_alive()})


def look_up(rooms_field: str, into: str) -> mongo.Document:
    """Return `in_rooms` as a stage of another collection's aggregation, to save a round trip."""
    matched = {
        "localField": rooms_field,
        "foreignField": "rooms",
        "pipeline": [{"$match": _alive()}],
    }
    return {"$lookup": {"from": "live_connections", **matched, "as": into}}


def of_player(player_id: str) -> list[Connection]:
    return sorted(_find({"player_id": player_id}), key=lambda each: each.opened_at)


def dead() -> list[Connection]:
    return _find({"seen_at": {"$lte": clock.now_ms() - DEAD_AFTER_MS}})


def expel(player_id: str, room: str) -> None:
    with mongo.database() as database:
        for collection in (database.live_tickets, database.live_connections):
            collection.update_many({"player_id": player_id}, {"$pull": {"rooms": room}})


def rename(renaming: Renaming) -> None:
    copies = {"player_id": renaming.player_id, "name": {"$regex": renaming.pattern}}
    with mongo.database() as database:
        for collection in (database.live_tickets, database.live_connections):
            collection.update_many(copies, {"$set": {"name": renaming.new}})


def forget_tickets(matching: mongo.Document) -> int:
    with mongo.database() as database:
        return database.live_tickets.delete_many(matching).deleted_count


def _alive() -> mongo.Document:
    return {"seen_at": {"$gt": clock.now_ms() - DEAD_AFTER_MS}}


def _find(matching: mongo.Document) -> list[Connection]:
    return mongo.find_all(Connection, "live_connections", matching, limit=500)


def _hashed(ticket: str) -> str:
    return hashlib.sha256(ticket.encode(errors="replace")).hexdigest()
