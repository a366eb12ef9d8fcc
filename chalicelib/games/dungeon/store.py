"""One document for each run. A move is one write: the new state, its frame, and any result.

A run's frames are its `packed` ones and then its loose ones. The move that finds enough loose
frames packs them, so no move reads or writes them all.
"""

import re
import zlib
from collections.abc import Iterator
from datetime import date

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from chalicelib.accounts.holdings import Renaming
from chalicelib.content.documents import Documents
from chalicelib.games.dungeon.bestiary_store import BESTIARIES, Met
from chalicelib.games.dungeon.models import ContestRef, Frame
from chalicelib.games.dungeon.rules.content import Dungeon
from chalicelib.games.dungeon.rules.state import DungeonEvent, Run
from chalicelib.stores import mongo
from chalicelib.stores.saves import Saves

RUNS = "dungeon_runs"
DUNGEONS = Documents("dungeon", Dungeon)
RECENT_FRAMES = 12
FRAMES_PER_PACK = 32


class Saved(Struct, rename={"id": "_id", "loose": "frames"}):
    id: str
    player_id: str
    rules_version: int
    content_version: str
    started_at: int
    run: Run
    loose: list[Frame] = []
    packed: list[bytes] = []
    """The packs that were read, which are usually only the latest."""
    day: date | None = None
    """The day of the daily challenge that this is a try at."""
    duel: str | None = None
    """The id of the friend's challenge that this is a try at."""
    review_at: int | None = None
    """Set when it ends, and cleared when its replay expires."""
    last_key: str | None = None
    """A digest of the last move and its idempotency key."""
    owed: list[mongo.Document] = []
    format: int = 1
    idle_from: int | None = None
    """The midnight after its last move. An earlier release's run has none until the sweep."""
    idle_at_move: int | None = None
    """Its number of moves when `idle_from` was set, which an earlier release's moves do not do."""
    capped: bool = False
    """Whether it counts towards the caps in `keeping`."""
    rested_at: int = 0
    """The player's `Pace`, as of this run's last move."""
    played_ms: int = 0
    contest: ContestRef | UnsetType = UNSET
    former_names: list[str] | UnsetType = UNSET
    """What the hero was called before their player's nickname changed. Stored text still has it."""
    bestiary: Met | UnsetType = UNSET
    """All that the player has met, which `find_for_move` reads beside the run. It is not stored."""

    def __post_init__(self) -> None:
        if self.run.ending:
            self.run.ending = self._renamed(self.run.ending)

    @property
    def frames(self) -> list[Frame]:
        """Return all the frames that were read."""
        return self._retold([frame for pack in self.packed for frame in _unpack(pack)] + self.loose)

    def last_frames(self, count: int) -> list[Frame]:
        """Return the last so many frames, and unpack no more than that takes."""
        frames, packs = self.loose, reversed(self.packed)
        while len(frames) < count and (pack := next(packs, None)):
            frames = _unpack(pack) + frames
        return self._retold(frames[-count:])

    def _retold(self, frames: list[Frame]) -> list[Frame]:
        if not self.former_names:
            return frames

        def retold(event: DungeonEvent) -> DungeonEvent:
            names_hero = event.kind in ("death", "escape") or event.text.endswith("lights a torch.")
            return replace(event, text=self._renamed(event.text)) if names_hero else event

        return [replace(frame, events=[*map(retold, frame.events)]) for frame in frames]

    def _renamed(self, text: str) -> str:
        """Return a sentence that begins with the hero's name, or their epitaph, as it now reads."""
        if not self.former_names:
            return text
        names = "|".join(map(re.escape, sorted(self.former_names, key=len, reverse=True)))
        found = re.match(f"(Here lies )?(?:{names})(?=[ ,])", text)
        return f"{found[1] or ''}{self.run.hero.name}{text[found.end() :]}" if found else text


def _pack(frames: list[Frame]) -> bytes:
    return zlib.compress(msgspec.json.encode(frames))


def _unpack(pack: bytes) -> list[Frame]:
    return msgspec.json.decode(zlib.decompress(pack), type=list[Frame])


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
    """Return a run with at least its last so many frames."""
    return SAVES.find_one({"_id": run_id}, {"packed": {"$slice": -_packs_for(frames)}})


def find_for_move(run_id: str, player_id: str) -> Saved | None:
    """Return a run with its player's bestiary and latest `rested_at`, in one round trip."""
    busiest = [
        {"$match": {"player_id": player_id}},
        {"$sort": {"rested_at": -1}},
        {"$limit": 1},
        {"$project": {"_id": 0, "rested_at": 1}},
    ]
    own = [{"$match": {"_id": player_id}}]
    recent = {"$slice": [{"$ifNull": ["$packed", []]}, -_packs_for(RECENT_FRAMES)]}
    stages: list[mongo.Document] = [
        {"$match": {"_id": run_id}},
        {"$lookup": {"from": RUNS, "pipeline": busiest, "as": "busiest"}},
        {"$lookup": {"from": BESTIARIES, "pipeline": own, "as": "met"}},
        {"$set": {"bestiary": {"$first": "$met"}}},
        {"$set": {"packed": recent, "rested_at": {"$max": [0, {"$first": "$busiest.rested_at"}]}}},
    ]
    with mongo.database() as database:
        document = next(database[RUNS].aggregate(stages), None)
    return SAVES.read(document) if document else None


def _packs_for(frames: int) -> int:
    """Return how many packs surely hold so many frames. Only a finished run's last is short."""
    return -(-frames // FRAMES_PER_PACK) + 1


def record_move(saved: Saved) -> bool:
    """Return False if another request has moved first, or the run has changed hands."""
    changed: mongo.Document = {
        "run": saved.run,
        "format": saved.format,
        "last_key": saved.last_key,
        "owed": saved.owed,
        "review_at": saved.review_at,
        "idle_from": saved.idle_from,
        "idle_at_move": saved.run.moves,
        "rested_at": saved.rested_at,
        "played_ms": saved.played_ms,
    }
    update: mongo.Document = {"$set": changed, "$push": {"frames": saved.loose[-1]}}
    if len(saved.loose) > FRAMES_PER_PACK or saved.run.status != "active":
        *earlier, last = saved.loose
        update = {"$set": changed | {"frames": [last]}, "$push": {"packed": _pack(earlier)}}
    with mongo.database() as database:
        before = {"_id": saved.id, "player_id": saved.player_id, "run.moves": saved.run.moves - 1}
        update = msgspec.to_builtins(update, builtin_types=[bytes])
        return database[RUNS].update_one(before, update, hint="_id_").matched_count == 1


def forget_frames(run_ids: list[str]) -> None:
    """Drop these runs' frames but the last, which shows how each ended."""
    trim = {
        "$push": {"frames": {"$each": [], "$slice": -1}},
        "$set": {"packed": [], "review_at": None},
    }
    with mongo.database() as database:
        database[RUNS].update_many({"_id": {"$in": run_ids}}, trim)


def latest(player_id: str, count: int, before: Saved | None) -> list[Saved]:
    """Return the player's newest runs, or those that follow one of them in that order."""
    matching: mongo.Document = {"player_id": player_id}
    if before:
        matching["started_at"] = {"$lte": before.started_at}
        matching["$nor"] = [{"started_at": before.started_at, "_id": {"$gte": before.id}}]
    order = [("started_at", -1), ("_id", -1)]
    return SAVES.find_all(matching, sort=order, limit=count, projection={"frames": 0, "packed": 0})


def every_run(player_id: str, skip: int) -> Iterator[Saved]:
    for document in mongo.every_document(RUNS, {"player_id": player_id}, skip):
        yield SAVES.read(document)


def count(player_id: str, up_to: int) -> int:
    with mongo.database() as database:
        return database[RUNS].count_documents({"player_id": player_id}, limit=up_to)


def hand_over(guest_id: str, account_id: str) -> None:
    """Give a guest's runs, and the results that they still owe, to an account."""
    owner = {"$set": {"player_id": account_id, "owed.$[].player_id": account_id}}
    with mongo.database() as database:
        database[RUNS].update_many({"player_id": guest_id}, owner)


def rename_hero(renaming: Renaming) -> None:
    """Rename the heroes who were called after their player: at first, those who can be seen."""
    own = {"player_id": renaming.player_id, "run.hero.name": {"$regex": renaming.pattern}}
    indexed = own | {"capped": {"$in": [True, False, None]}}
    on_show = [indexed | {"run.status": "active"}, indexed | {"review_at": {"$gt": 0}}]
    former = {"$setUnion": [{"$ifNull": ["$former_names", []]}, ["$run.hero.name"]]}
    change = [{"$set": {"former_names": former, "run.hero.name": renaming.new}}]
    with mongo.database() as database:
        for matching in [own] if renaming.whole_history else on_show:
            database[RUNS].update_many(matching, change)


def erase(player_id: str) -> None:
    with mongo.database() as database:
        database[RUNS].delete_many({"player_id": player_id})
