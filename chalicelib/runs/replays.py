"""Input logs in MongoDB, each with all that is needed to play it again."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from chalicelib import clock
from chalicelib.runs import watching
from chalicelib.runs.tickets import Ticket
from chalicelib.stores import mongo


class Replay(Struct):
    seed: int
    content_version: str
    options: mongo.Document
    inputs: mongo.Document


def find(run_id: str) -> Replay:
    with mongo.database() as database:
        if document := database.replays.find_one({"_id": run_id}):
            return msgspec.convert(document, Replay)
    raise watching.no_replay()


def forget_unwanted() -> int:
    def forget(ids: list[str]) -> None:
        with mongo.database() as database:
            database.replays.delete_many({"_id": {"$in": ids}})

    return watching.review("replays", forget)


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
        "review_at": watching.next_review(),
    }
    with mongo.database() as database:
        database.replays.replace_one({"_id": ticket.id}, replay, upsert=True)


def export(player_id: str, skip: int) -> Iterator[mongo.Document]:
    return mongo.every_document("replays", {"player_id": player_id}, skip)


def erase(player_id: str) -> None:
    with mongo.database() as database:
        database.replays.delete_many({"player_id": player_id})
