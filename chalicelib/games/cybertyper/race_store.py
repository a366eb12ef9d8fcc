"""One document for each race."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from chalicelib.stores import mongo


class Racer(Struct):
    player_id: str
    name: str
    house: str | None
    run: str | None = None
    """Their ticket, if they are in this round."""
    left: bool = False
    score: float = 0
    hp: float | None = None


class Race(Struct, rename={"id": "_id"}):
    id: str
    level: int
    racers: list[Racer]
    touched_at: int
    round: int = 0
    starts_at: int = 0
    version: int = 0


def find(race_id: str) -> Race | None:
    return mongo.find_one(Race, "races", {"_id": race_id})


def save(race: Race) -> None:
    race.version += 1
    mongo.replace_version("races", msgspec.to_builtins(race))


def report(race_id: str, player_id: str, score: float, hp: float) -> Race | None:
    """One write, which also reads the room. It leaves the version alone, and so never conflicts."""
    racing = {"_id": race_id, "racers": {"$elemMatch": {"player_id": player_id, "left": False}}}
    with mongo.database() as database:
        figures = {"$set": {"racers.$.score": score, "racers.$.hp": hp}}
        document = database.races.find_one_and_update(racing, figures, return_document=True)
    return msgspec.convert(document, Race) if document else None


def forget_idle(since: int) -> int:
    with mongo.database() as database:
        return database.races.delete_many({"touched_at": {"$lt": since}}).deleted_count


def export(player_id: str, skip: int) -> Iterator[object]:
    for race in mongo.every_document("races", {"racers.player_id": player_id}, skip):
        own = next(racer for racer in race["racers"] if racer["player_id"] == player_id)
        yield {"race": race["_id"], **own}


def erase(player_id: str) -> None:
    change = {"$pull": {"racers": {"player_id": player_id}}, "$inc": {"version": 1}}
    with mongo.database() as database:
        database.races.update_many({"racers.player_id": player_id}, change)
