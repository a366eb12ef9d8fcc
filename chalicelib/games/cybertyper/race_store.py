"""One document for each race."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from chalicelib import clock
from chalicelib.stores import mongo


class Racer(Struct):
    player_id: str
    name: str
    house: str | None
    run: str | None = None
    """The racer's ticket, if they are in this round."""
    left: bool = False
    score: float = 0
    hp: float | None = None
    reported_at: int = 0
    sat_out: bool = False
    """They were offline when this round began."""
    rules_versions: tuple[int, ...] = (1,)
    """The versions of the rules that the racer's page can play."""


class Race(Struct, rename={"id": "_id"}):
    id: str
    level: int
    racers: list[Racer]
    touched_at: int
    round: int = 0
    starts_at: int = 0
    closed_at: int | None = None
    """Set once the round is seen to be over, so that nobody's return can reopen it."""
    last_round: list[Racer] = []
    last_closed_at: int = 0
    version: int = 0

    def seat_of(self, player_id: str) -> Racer | None:
        return next((racer for racer in self.racers if racer.player_id == player_id), None)


def find(race_id: str) -> Race | None:
    return mongo.find_one(Race, "races", {"_id": race_id})


def of_player(player_id: str) -> list[Race]:
    return mongo.find_all(Race, "races", _naming(player_id))


def add(race: Race) -> None:
    """Store a new race, unless one with its id is there."""
    with mongo.database() as database:
        new = {"$setOnInsert": msgspec.to_builtins(race)}
        database.races.update_one({"_id": race.id}, new, upsert=True)


def save(race: Race) -> None:
    race.version += 1
    mongo.replace_version("races", msgspec.to_builtins(race))


def report(race_id: str, player_id: str, score: float, hp: float) -> Race | None:
    """Store a racer's figures and return the race. It keeps the version, so never conflicts."""
    racing = {"_id": race_id, "racers": {"$elemMatch": {"player_id": player_id, "left": False}}}
    with mongo.database() as database:
        figures = {"score": score, "hp": hp, "reported_at": clock.now_ms()}
        change = {"$set": {f"racers.$.{name}": value for name, value in figures.items()}}
        document = database.races.find_one_and_update(racing, change, return_document=True)
    return msgspec.convert(document, Race) if document else None


def forget_idle(since: int) -> int:
    with mongo.database() as database:
        return database.races.delete_many({"touched_at": {"$lt": since}}).deleted_count


def export(player_id: str, skip: int) -> Iterator[object]:
    for race in mongo.every_document("races", _naming(player_id), skip):
        seats = race["racers"] + race.get("last_round", [])
        own = next(racer for racer in seats if racer["player_id"] == player_id)
        yield {"race": race["_id"], **own}


def erase(player_id: str) -> None:
    theirs = {"player_id": player_id}
    change = {"$pull": {"racers": theirs, "last_round": theirs}, "$inc": {"version": 1}}
    with mongo.database() as database:
        database.races.update_many(_naming(player_id), change)


def _naming(player_id: str) -> mongo.Document:
    return {"$or": [{"racers.player_id": player_id}, {"last_round.player_id": player_id}]}
