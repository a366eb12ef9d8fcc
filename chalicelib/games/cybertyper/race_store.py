"""One document for each race."""

from collections.abc import Iterator, Mapping

import msgspec
from msgspec import Struct

from chalicelib import clock
from chalicelib.games.cybertyper.models import RACE_SECONDS
from chalicelib.games.cybertyper.race_models import RaceMode
from chalicelib.stores import mongo

MOST_RACERS = 30


class Finish(Struct):
    """A copy of a run's result, since the socket functions keep no connection to MySQL."""

    at: int
    score: float | None
    """None if the result does not count."""


class Host(Struct):
    player_id: str
    name: str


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
    wpm: float | None = None
    finish: Finish | None = None
    look: str = ""
    """The name's `names.look_of`, so that two who join at once cannot pass for each other."""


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
    mode: RaceMode = "overdrive"
    seconds: int = RACE_SECONDS
    word_list: str | None = None
    round_mode: RaceMode = "overdrive"
    last_round_mode: RaceMode = "overdrive"
    host: Host | None = None
    barred: list[str] = []
    """Digests of the names that the host has removed."""
    club: str | None = None
    """The id of the club whose race this is a heat of. Only its members are let in."""

    def hosted_by(self, player_id: str) -> bool:
        return self.host is not None and self.host.player_id == player_id

    def seat_of(self, player_id: str) -> Racer | None:
        return next((racer for racer in self.racers if racer.player_id == player_id), None)


def empty(race_id: str, *, level: int = 1) -> Race:
    """Return a race that has no racers, and is not stored yet."""
    return Race(race_id, level=level, racers=[], touched_at=clock.now_ms(), version=1)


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


def seat(race_id: str, racer: Racer) -> Race | None:
    """Add a racer, unless they or their name are there, or no seat is free.

    The write does not depend on the version, so a class that joins at once meets no conflict.
    """
    free = {
        "_id": race_id,
        "racers.player_id": {"$ne": racer.player_id},
        "racers.look": {"$ne": racer.look},
        f"racers.{MOST_RACERS - 1}": {"$exists": False},
    }
    change = {
        "$push": {"racers": msgspec.to_builtins(racer)},
        "$set": {"touched_at": clock.now_ms()},
        "$inc": {"version": 1},
    }
    return _update(free, change)


def report(race_id: str, player_id: str, figures: Mapping[str, float]) -> Race | None:
    """Store a racer's figures and return the race. It keeps the version, so never conflicts.

    Figures that name an earlier `round` are not stored.
    """
    racing: mongo.Document = {
        "_id": race_id,
        "racers": {"$elemMatch": {"player_id": player_id, "left": False}},
    }
    if "round" in figures:
        racing["round"] = figures["round"]
    kept = {
        "score": figures.get("score", 0),
        "hp": figures.get("hp", 0),
        "wpm": figures.get("wpm"),
        "reported_at": clock.now_ms(),
    }
    return _update(racing, {"$set": {f"racers.$.{name}": value for name, value in kept.items()}})


def note_finish(race_id: str, run: str, finish: Finish) -> Race | None:
    """Store how a run of this round ended, or return None if it is not one or that is no news."""
    awaited = {"_id": race_id, "racers": {"$elemMatch": {"run": run, "finish": None}}}
    change = {"$set": {"racers.$.finish": msgspec.to_builtins(finish)}, "$inc": {"version": 1}}
    return _update(awaited, change)


def forget_idle(since: int) -> int:
    with mongo.database() as database:
        return database.races.delete_many({"touched_at": {"$lt": since}}).deleted_count


def export(player_id: str, skip: int) -> Iterator[object]:
    for race in mongo.every_document("races", _naming(player_id), skip):
        hosts = [race["host"] | {"host": True}] if race.get("host") else []
        members = hosts + race["racers"] + race.get("last_round", [])
        own = next(member for member in members if member["player_id"] == player_id)
        yield {"race": race["_id"], **own}


def erase(player_id: str) -> None:
    theirs = {"player_id": player_id}
    unseat = {"$pull": {"racers": theirs, "last_round": theirs}, "$inc": {"version": 1}}
    unhost = {"$set": {"host": None}, "$inc": {"version": 1}}
    with mongo.database() as database:
        database.races.update_many({"host.player_id": player_id}, unhost)
        database.races.update_many(_naming(player_id), unseat)


def _naming(player_id: str) -> mongo.Document:
    return {"$or": [{f"{part}.player_id": player_id} for part in ("racers", "last_round", "host")]}


def _update(matching: mongo.Document, change: mongo.Document) -> Race | None:
    with mongo.database() as database:
        document = database.races.find_one_and_update(matching, change, return_document=True)
    return msgspec.convert(document, Race) if document else None
