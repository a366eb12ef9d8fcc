"""Input logs in MongoDB, each with all that is needed to play it again."""

from collections.abc import Iterator
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from chalicelib import clock
from chalicelib.runs import retention, watching
from chalicelib.runs.tickets import Ticket
from chalicelib.stores import mongo

Options = TypeVar("Options", bound=Struct)
Log = TypeVar("Log", bound=Struct)


class Replay(Struct, Generic[Options, Log]):
    seed: int
    content_version: str
    options: Options
    inputs: Log


def find(run_id: str, model: type[Replay[Options, Log]]) -> Replay[Options, Log]:
    if replay := mongo.find_one(model, "replays", {"_id": run_id}):
        return replay
    raise watching.no_replay()


def forget_unwanted() -> int:
    def forget(ids: list[str]) -> None:
        with mongo.database() as database:
            database.replays.delete_many({"_id": {"$in": ids}})

    return retention.review("replays", forget)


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
        "review_at": retention.next_review(),
    }
    with mongo.database() as database:
        database.replays.replace_one({"_id": ticket.id}, replay, upsert=True)


def export(player_id: str, skip: int) -> Iterator[mongo.Document]:
    return mongo.every_document("replays", {"player_id": player_id}, skip)


def hand_over(guest_id: str, player_id: str) -> None:
    with mongo.database() as database:
        database.replays.update_many({"player_id": guest_id}, {"$set": {"player_id": player_id}})


def erase(player_id: str) -> None:
    with mongo.database() as database:
        database.replays.delete_many({"player_id": player_id})
