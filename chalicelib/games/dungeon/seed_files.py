"""Reading seed/dungeon/: settings, monsters, items and rooms."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, TypeAlias, get_args

from msgspec import Meta, convert, field
from msgspec.structs import asdict

from chalicelib.content.fields import Entry, Fields, Line, read_entries, read_object
from chalicelib.content.files import Findings, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.recognition import Telltales
from chalicelib.content.records import between, shown
from chalicelib.games.dungeon.rules.content import (
    DEPTHS,
    Chamber,
    DiceFormula,
    Dungeon,
    Effect,
    Item,
    ItemKind,
    Species,
    Trait,
)
from chalicelib.games.dungeon.store import DUNGEONS

# The last row is what other games call a monster's fields.
MONSTER_KEYS = [
    "hp xp", "hp ac", "hp damage", "hp gold", "hp accuracy", "hp attack", "ac damage xp",
    "hit_points", "armor_class", "armour_class", "challenge_rating",
]  # fmt: skip
PARTS = {
    "settings": ["rooms_per_checkpoint", "relic", "relic_bonus"],
    "monsters": MONSTER_KEYS,
    "items": ["kind price", "kind depth power", "price depth"],
    "rooms": ["kind title", "kind title text", "title text depth"],
}
TELLTALES = Telltales(PARTS)
# These decide before the looser ones, which an entry's unused keys could match.
SURE_SIGNS = Telltales(
    {
        "settings": ["rooms_per_checkpoint"],
        "monsters": ["hp xp"],
        "items": ["kind price"],
        "rooms": ["kind title"],
    }
)
DICE = re.compile(r"(\d{1,2})?d([1-9]\d?)([+-]\d{1,3})?|(\d{1,4})")

PlainRoomKind: TypeAlias = Literal["monsters", "guardian", "trap", "shrine", "treasure"]
Name: TypeAlias = Annotated[str, Meta(max_length=28)]
Depth: TypeAlias = Annotated[int, between(1, len(DEPTHS))]
Bonus: TypeAlias = Annotated[int, between(-10, 30)]
Amount: TypeAlias = Annotated[int, between(0, 100_000)]


class Settings(Entry, frozen=True):
    rooms_per_checkpoint: Annotated[int, between(1, 20)]
    relic: Annotated[str, Meta(max_length=60)]
    relic_bonus: Amount


class MonsterEntry(Entry, frozen=True):
    name: Name
    depth: Depth
    hp: Annotated[int, between(1, 10_000)]
    ac: Annotated[int, between(1, 40)]
    accuracy: Bonus
    damage: Any
    xp: Amount
    gold: Any
    rank: Literal["common", "guardian"] = "common"
    initiative: Bonus = 0
    traits: list[Trait] = field(default_factory=list)
    icon: Line = ""


class ItemEntry(Entry, frozen=True):
    name: Name
    kind: ItemKind
    depth: Depth
    price: Amount
    icon: Line = ""


class RoomEntry(Entry, frozen=True):
    title: Annotated[str, Meta(max_length=40)]
    text: Annotated[str, Meta(max_length=200)]
    kind: PlainRoomKind
    depth: Annotated[int, between(0, len(DEPTHS))] = 0
    icon: Line = ""


def part_of(file: SeedFile) -> str:
    return SURE_SIGNS.part(file) or TELLTALES.part(file)


def parse(files: Sequence[SeedFile], findings: Findings) -> Dungeon:
    """Return the dungeon, merging several files of monsters, items or rooms."""
    settings: list[Settings | None] = []
    monsters, items, rooms = [], [], []
    for file in files:
        match part_of(file):
            case "settings":
                settings.append(read_object(file, findings, lambda f: f.read(Settings)))
            case "monsters":
                monsters += read_entries(file, findings, _species)
            case "items":
                items += read_entries(file, findings, _item)
            case "rooms":
                rooms += read_entries(file, findings, _chamber)
            case _:
                findings.mistakes.append(f"{file.name}: it holds none of {', '.join(PARTS)}")
    if len(settings) != 1:
        findings.mistakes.append(f"Dungeon Escape needs one settings file, not {len(settings)}")
    chosen = next(iter(settings), None) or Settings(5, "", 0)
    dungeon = Dungeon(**asdict(chosen), monsters=monsters, items=items, rooms=rooms)
    if not findings.mistakes:
        findings.mistakes += [f"The dungeon's files have no {gap}" for gap in _gaps(dungeon)]
    return dungeon


def _gaps(dungeon: Dungeon) -> Iterator[str]:
    for depth in range(1, len(DEPTHS) + 1):
        for guardian, name in ((False, "common monster"), (True, "guardian")):
            if not any((m.depth, m.guardian) == (depth, guardian) for m in dungeon.monsters):
                yield f"{name} for depth {depth}"
        if not any(item.depth == depth for item in dungeon.items):
            yield f"item for depth {depth}"
        for kind in get_args(PlainRoomKind):
            if not any(room.kind == kind and room.depth in (0, depth) for room in dungeon.rooms):
                yield f"{kind} room for depth {depth}"


def _dice(fields: Fields, name: str) -> DiceFormula:
    value = fields.raw(name)
    found = DICE.fullmatch("".join(str(value).lower().replace("−", "-").split()))
    if not found:
        cause = f"must be dice such as 2d6+1, or a whole number, not {shown(value)}"
        raise fields.wrong(name, "is missing" if value is None else cause)
    count, sides, bonus, plain = found.groups()
    return (
        DiceFormula(bonus=int(plain))
        if plain
        else DiceFormula(int(count or 1), int(sides), int(bonus or 0))
    )


def _species(fields: Fields) -> Species:
    entry = fields.read(MonsterEntry)
    dice = {name: _dice(fields, name) for name in ("damage", "gold")}
    return convert(asdict(entry) | dice | {"guardian": entry.rank == "guardian"}, Species)


def _item(fields: Fields) -> Item:
    """Read an item, whose kind decides which further fields it has."""
    entry = fields.read(ItemEntry)
    effect = fields.value(Effect, "effect") if entry.kind in ("potion", "scroll") else None
    power = DiceFormula() if effect in ("focus", "vanish") else _dice(fields, "power")
    if (entry.kind == "armour" and power.count) or power.count + power.bonus < 0:
        raise fields.wrong("power", "must be a plain number for armour, and never below 0")
    accuracy = fields.value(Bonus, "accuracy", default=0) if entry.kind == "weapon" else 0
    spell = 0 if effect else fields.value(Bonus, "spell", default=0)
    return Item(**asdict(entry), power=power, accuracy=accuracy, spell=spell, effect=effect)


def _chamber(fields: Fields) -> Chamber:
    return Chamber(**asdict(fields.read(RoomEntry)))


DUNGEON_FILES = ContentKind(
    name=DUNGEONS.kind,
    pattern="dungeon/*.json",
    claims=TELLTALES.claims,
    parse=parse,
    describe=lambda d: f"{len(d.monsters)} monsters, {len(d.items)} items, {len(d.rooms)} rooms",
    store=DUNGEONS.store,
    part=part_of,
    title="Dungeon Escape files",
)
