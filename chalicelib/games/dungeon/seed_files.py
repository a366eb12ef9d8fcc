"""Reading seed/dungeon/: settings, monsters, items and rooms."""

import re
from collections.abc import Iterator, Sequence
from typing import get_args

from chalicelib.content.fields import Fields, read_entries, read_object
from chalicelib.content.files import Findings, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.records import shown
from chalicelib.games.dungeon.rules.content import (
    DEPTHS,
    Chamber,
    DiceFormula,
    Dungeon,
    Effect,
    Item,
    ItemKind,
    RoomKind,
    Species,
    Trait,
)
from chalicelib.games.dungeon.store import DUNGEONS

TELLTALE_KEYS = {
    "settings": ["rooms.?per.?checkpoint"],
    "monsters": ["hp", "xp"],
    "items": ["kind", "price"],
    "rooms": ["kind", "title"],
}
DICE = re.compile(r"(\d{1,2})?d([1-9]\d?)([+-]\d{1,3})?|(\d{1,4})")
DEPTH = range(1, len(DEPTHS) + 1)
BONUS = range(-10, 31)


def claims(file: SeedFile) -> bool:
    return _telltale(file) != "" or "/dungeon/" in file.name


def part_of(file: SeedFile) -> str:
    return _telltale(file) or next((part for part in TELLTALE_KEYS if part in file.stem), "")


def _telltale(file: SeedFile) -> str:
    for part, keys in TELLTALE_KEYS.items():
        if file.mentions(*(rf'"\s*{key}\s*"\s*:' for key in keys)):
            return part
    return ""


def parse(files: Sequence[SeedFile], findings: Findings) -> Dungeon:
    """Several files of monsters, items or rooms are merged."""
    settings: list[tuple[int, str, int] | None] = []
    monsters, items, rooms = [], [], []
    for file in files:
        match part_of(file):
            case "settings":
                settings.append(read_object(file, findings, _settings))
            case "monsters":
                monsters += read_entries(file, findings, _species)
            case "items":
                items += read_entries(file, findings, _item)
            case "rooms":
                rooms += read_entries(file, findings, _chamber)
            case _:
                findings.mistakes.append(
                    f"{file.name}: it holds none of {', '.join(TELLTALE_KEYS)}"
                )
    if len(settings) != 1:
        findings.mistakes.append(f"Dungeon Escape needs one settings file, not {len(settings)}")
    dungeon = Dungeon(*(next(iter(settings), None) or (5, "", 0)), monsters, items, rooms)
    if not findings.mistakes:
        findings.mistakes += [f"The dungeon's files have no {gap}" for gap in _gaps(dungeon)]
    return dungeon


def _gaps(dungeon: Dungeon) -> Iterator[str]:
    for depth in DEPTH:
        for guardian, name in ((False, "common monster"), (True, "guardian")):
            if not any((m.depth, m.guardian) == (depth, guardian) for m in dungeon.monsters):
                yield f"{name} for depth {depth}"
        if not any(item.depth == depth for item in dungeon.items):
            yield f"item for depth {depth}"
        for kind in get_args(RoomKind):
            if not any(room.kind == kind and room.depth in (0, depth) for room in dungeon.rooms):
                yield f"{kind} room for depth {depth}"


def _settings(fields: Fields) -> tuple[int, str, int]:
    rooms = fields.whole("rooms_per_checkpoint", within=range(1, 21))
    return rooms, fields.text("relic", most=60), fields.whole("relic_bonus", within=range(100_001))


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
    return Species(
        name=fields.text("name", most=28),
        icon=fields.text("icon", default=""),
        depth=fields.whole("depth", within=DEPTH),
        guardian=fields.choice("rank", ("common", "guardian"), default="common") == "guardian",
        hp=fields.whole("hp", within=range(1, 10_001)),
        ac=fields.whole("ac", within=range(1, 41)),
        accuracy=fields.whole("accuracy", within=BONUS),
        damage=_dice(fields, "damage"),
        initiative=fields.whole("initiative", within=BONUS, default=0),
        xp=fields.whole("xp", within=range(100_001)),
        gold=_dice(fields, "gold"),
        traits=fields.choices("traits", get_args(Trait)),
    )


def _item(fields: Fields) -> Item:
    kind = fields.choice("kind", get_args(ItemKind))
    effect = fields.choice("effect", get_args(Effect)) if kind in ("potion", "scroll") else None
    power = DiceFormula() if effect in ("focus", "vanish") else _dice(fields, "power")
    if (kind == "armour" and power.count) or power.count + power.bonus < 0:
        raise fields.wrong("power", "must be a plain number for armour, and never below 0")
    return Item(
        name=fields.text("name", most=28),
        icon=fields.text("icon", default=""),
        kind=kind,
        depth=fields.whole("depth", within=DEPTH),
        price=fields.whole("price", within=range(100_001)),
        power=power,
        accuracy=fields.whole("accuracy", within=BONUS, default=0) if kind == "weapon" else 0,
        spell=0 if effect else fields.whole("spell", within=BONUS, default=0),
        effect=effect,
    )


def _chamber(fields: Fields) -> Chamber:
    return Chamber(
        title=fields.text("title", most=40),
        text=fields.text("text", most=200),
        kind=fields.choice("kind", get_args(RoomKind)),
        depth=fields.whole("depth", within=range(len(DEPTHS) + 1), default=0),
        icon=fields.text("icon", default=""),
    )


DUNGEON_FILES = ContentKind(
    name=DUNGEONS.kind,
    pattern="dungeon/*.json",
    claims=claims,
    parse=parse,
    describe=lambda d: f"{len(d.monsters)} monsters, {len(d.items)} items, {len(d.rooms)} rooms",
    store=DUNGEONS.store,
    part=part_of,
)
