"""One document for each player, with the names of what they have met. It only ever gains names."""

from msgspec import Struct

from chalicelib.stores import mongo

BESTIARIES = "dungeon_bestiaries"


class Met(Struct):
    monsters: list[str] = []
    relics: list[str] = []


def find(player_id: str) -> Met:
    return mongo.find_one(Met, BESTIARIES, {"_id": player_id}) or Met()


def add(player_id: str, met: Met) -> None:
    names = {"monsters": {"$each": met.monsters}, "relics": {"$each": met.relics}}
    with mongo.database() as database:
        database[BESTIARIES].update_one({"_id": player_id}, {"$addToSet": names}, upsert=True)


def export(player_id: str, skip: int) -> list[Met]:
    return mongo.find_all(Met, BESTIARIES, {"_id": player_id}, skip=skip)


def hand_over(guest_id: str, account_id: str) -> None:
    """Add all that a guest has met to an account's bestiary."""
    if (met := find(guest_id)) != Met():
        add(account_id, met)


def erase(player_id: str) -> None:
    with mongo.database() as database:
        database[BESTIARIES].delete_one({"_id": player_id})
