"""Input logs in MongoDB, each with all that is needed to play it again."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from chalicelib import clock
from chalicelib.runs.tickets import Ticket
from chalicelib.stores import mongo


def save(ticket: Ticket, log: Struct) -> None:
    replay = {
        "player_id": ticket.player_id,
        "game": ticket.game,
        "seed": ticket.seed,
        "rules_version": ticket.rules_version,
        "content_version": ticket.content_version,
        "options": ticket.options,
        "inputs": msgspec.to_builtins(log),
        "saved_at": clock.now(),
    }
    with mongo.database() as database:
        database.replays.replace_one({"_id": ticket.id}, replay, upsert=True)


def export(player_id: str, skip: int) -> Iterator[mongo.Document]:
    return mongo.every_document("replays", {"player_id": player_id}, skip)


def erase(player_id: str) -> None:
    with mongo.database() as database:
        database.replays.delete_many({"player_id": player_id})
