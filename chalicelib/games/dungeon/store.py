"""One document for each run. A move is one write: the new state, its frame, and any result."""

from collections.abc import Iterator
from datetime import date

import msgspec
from msgspec import Struct

from chalicelib.content.documents import Documents
from chalicelib.games.dungeon.models import Frame
from chalicelib.games.dungeon.rules.content import Dungeon
from chalicelib.games.dungeon.rules.state import Run
from chalicelib.stores import mongo
from chalicelib.stores.saves import Saves

RUNS = "dungeon_runs"
DUNGEONS = Documents("dungeon", Dungeon)
RECENT_FRAMES = 12


class Saved(Struct, rename={"id": "_id"}):
    id: str
    player_id: str
    rules_version: int
    content_version: str
    started_at: int
    run: Run
    frames: list[Frame] = []
    """The frames that were read, which are usually only the latest."""
    day: date | None = None
    """The day of the daily challenge that this is a try at."""
    review_at: int | None = None
    """Set when it ends, and cleared when its replay expires."""
    last_key: str | None = None
    """A digest of the last move and its idempotency key."""
    owed: list[mongo.Document] = []
    format: int = 1


def _copy_rules_version_into_run(document: mongo.Document) -> None:
    document["run"]["rules_version"] = document["rules_version"]


# An upgrade may change only `run`, since a move writes back little else.
SAVES = Saves(RUNS, Saved, upgrades=[_copy_rules_version_into_run])


def add(saved: Saved) -> None:
    """Store a new run, unless one with its id is there."""
    with mongo.database() as database:
        new = {"$setOnInsert": msgspec.to_builtins(saved)}
        database[RUNS].update_one({"_id": saved.id}, new, upsert=True)


def find(run_id: str, frames: int = RECENT_FRAMES) -> Saved | None:
    return SAVES.find_one({"_id": run_id}, {"frames": {"$slice": -frames}})


def record_move(saved: Saved) -> bool:
    """Return False if another request has moved first, or the run has changed hands."""
    changed = {
        "run": saved.run,
        "format": saved.format,
        "last_key": saved.last_key,
        "owed": saved.owed,
        "review_at": saved.review_at,
    }
    update = msgspec.to_builtins({"$set": changed, "$push": {"frames": saved.frames[-1]}})
    with mongo.database() as database:
        before = {"_id": saved.id, "player_id": saved.player_id, "run.moves": saved.run.moves - 1}
        return database[RUNS].update_one(before, update).matched_count == 1


def forget_frames(run_ids: list[str]) -> None:
    """Drop these runs' frames but the last, which shows how each ended."""
    trim = {"$push": {"frames": {"$each": [], "$slice": -1}}, "$set": {"review_at": None}}
    with mongo.database() as database:
        database[RUNS].update_many({"_id": {"$in": run_ids}}, trim)


def latest(player_id: str, count: int, before: Saved | None) -> list[Saved]:
    """Return the player's newest runs, or those that follow one of them in that order."""
    matching: mongo.Document = {"player_id": player_id}
    if before:
        matching["started_at"] = {"$lte": before.started_at}
        matching["$nor"] = [{"started_at": before.started_at, "_id": {"$gte": before.id}}]
    order = [("started_at", -1), ("_id", -1)]
    return SAVES.find_all(matching, sort=order, limit=count, projection={"frames": 0})


def every_run(player_id: str, skip: int) -> Iterator[Saved]:
    for document in mongo.every_document(RUNS, {"player_id": player_id}, skip):
        yield SAVES.read(document)


def count(player_id: str) -> int:
    with mongo.database() as database:
        return database[RUNS].count_documents({"player_id": player_id})


def hand_over(guest_id: str, account_id: str) -> None:
    """Give a guest's runs, and the results that they still owe, to an account."""
    owner = {"$set": {"player_id": account_id, "owed.$[].player_id": account_id}}
    with mongo.database() as database:
        database[RUNS].update_many({"player_id": guest_id}, owner)


def erase(player_id: str) -> None:
    with mongo.database() as database:
        database[RUNS].delete_many({"player_id": player_id})
