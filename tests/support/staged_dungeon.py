"""Content that the seed's tuning cannot change, for tests of the dungeon's rules."""

import json
from functools import cache

import msgspec

from arcade_ops import project
from chalicelib.content import kinds
from chalicelib.content.files import SeedFile
from chalicelib.games.dungeon.rules.content import DiceFormula, Dungeon
from chalicelib.games.dungeon.seed_files import DUNGEON_FILES

DEPTHS = range(1, 5)
ROOM_KINDS = ("monsters", "guardian", "trap", "shrine", "treasure")
FOE = {"hp": 6, "ac": 10, "accuracy": 1, "damage": "1d4", "xp": 30, "gold": 2}
LEAST_FILES = {
    "settings": {"rooms_per_checkpoint": 3, "relic": "a pebble", "relic_bonus": 1},
    "monsters": [
        FOE | {"name": f"{rank} {depth}", "depth": depth, "rank": rank}
        for depth in DEPTHS
        for rank in ("common", "guardian")
    ],
    "items": [
        {"name": "Stick", "kind": "weapon", "depth": depth, "price": 1, "power": "1d6"}
        for depth in DEPTHS
    ],
    "rooms": [{"title": kind, "kind": kind, "text": "Bare."} for kind in ROOM_KINDS],
}


def checked(files):
    """Read files that are given by name, as what their JSON holds."""
    given = [SeedFile(f"{name}.json", json.dumps(body).encode()) for name, body in files.items()]
    return kinds.check(DUNGEON_FILES, given)


def loaded(files):
    result = checked(files)
    assert result.findings.mistakes == []
    return result.content


@cache
def first_release():
    """Return the content of the four files that the first release shipped."""
    pin = json.loads((project.root() / "tests/fixtures/pins/dungeon-1.json").read_bytes())
    return msgspec.convert(pin["content"], Dungeon)


def first_release_files():
    def entry(struct):
        fields = msgspec.structs.asdict(struct).items()
        return {k: str(v) if isinstance(v, DiceFormula) else v for k, v in fields if v}

    def monster(species):
        fields = entry(species)
        return fields | ({"rank": "guardian"} if fields.pop("guardian", False) else {})

    def item(thing):
        return {k: v for k, v in entry(thing).items() if (k, v) != ("power", "0")}

    world = first_release()
    return {
        "settings": {name: getattr(world, name) for name in LEAST_FILES["settings"]},
        "monsters": list(map(monster, world.monsters)),
        "items": list(map(item, world.items)),
        "rooms": list(map(entry, world.rooms)),
    }
