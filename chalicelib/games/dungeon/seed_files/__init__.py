"""Reading seed/dungeon/: which part each file is, and whether the parts make a dungeon."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Annotated, TypeVar, get_args

from msgspec import Meta
from msgspec.structs import asdict

from chalicelib.content.fields import Entry, Fields, read_entries, read_object
from chalicelib.content.files import Findings, Place, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.recognition import Telltales
from chalicelib.content.records import between
from chalicelib.games.dungeon.models import MOST_TIERS
from chalicelib.games.dungeon.rules.content import DEPTHS, Boon, Dungeon
from chalicelib.games.dungeon.seed_files.boons import read_boon
from chalicelib.games.dungeon.seed_files.items import read_item
from chalicelib.games.dungeon.seed_files.monsters import namesakes, read_monster, unknown_summons
from chalicelib.games.dungeon.seed_files.rooms import PlainRoomKind, read_event, read_room
from chalicelib.games.dungeon.seed_files.values import Amount
from chalicelib.games.dungeon.store import DUNGEONS

T = TypeVar("T")

REQUIRED_PARTS = frozenset({"settings", "monsters", "items", "rooms"})

# The last row is what other games call a monster's fields.
MONSTER_KEYS = [
    "hp xp", "hp ac", "hp damage", "hp gold", "hp accuracy", "hp attack", "ac damage xp",
    "hit_points", "armor_class", "armour_class", "challenge_rating",
]  # fmt: skip
BOON_KEYS = {
    f"{key}s": [f"{key} {other}" for other in ("bonuses", "reactions", "ability", "icon")]
    for key in ("perk", "relic", "tier")
}
PARTS = {
    "settings": ["rooms_per_checkpoint", "relic", "relic_bonus"],
    "monsters": MONSTER_KEYS,
    "items": ["kind price", "kind depth power", "price depth"],
    "events": ["title text answers", "answers label success"],
    "rooms": ["kind title", "kind title text", "title text depth"],
    **BOON_KEYS,
}
TELLTALES = Telltales(PARTS)
# These decide before the looser ones, which an entry's unused keys could match.
SURE_SIGNS = Telltales(
    {
        "settings": ["rooms_per_checkpoint"],
        "monsters": ["hp xp"],
        "items": ["kind price"],
        "events": ["answers label success"],
        "rooms": ["kind title"],
        **BOON_KEYS,
    }
)


class Settings(Entry, frozen=True):
    rooms_per_checkpoint: Annotated[int, between(1, 20)]
    relic: Annotated[str, Meta(max_length=60)]
    relic_bonus: Amount


def part_of(file: SeedFile) -> str:
    return SURE_SIGNS.part(file) or TELLTALES.part(file)


def parse(files: Sequence[SeedFile], findings: Findings) -> Dungeon:
    """Return the dungeon, merging the files of each list."""
    by_part = defaultdict(list)
    for file in files:
        by_part[part_of(file)].append(file)
    findings.mistakes += [f"{f.name}: it holds none of {', '.join(PARTS)}" for f in by_part[""]]

    def entries(part: str, read: Callable[[Fields], T]) -> list[T]:
        return [entry for file in by_part[part] for entry in read_entries(file, findings, read)]

    # A hero's boons are told apart by name, so a perk cannot share one with a relic.
    boon_names: dict[str, Place] = {}

    def boons(key: str) -> list[Boon]:
        return entries(f"{key}s", partial(read_boon, key=key, names=boon_names))

    settings = _settings(by_part["settings"], findings)
    monsters = entries("monsters", read_monster)
    dungeon = Dungeon(
        **asdict(settings),
        monsters=[monster.species for monster in monsters if monster.rank != "elite"],
        elites=[monster.species for monster in monsters if monster.rank == "elite"],
        items=entries("items", read_item),
        rooms=entries("rooms", read_room),
        events=entries("events", partial(read_event, titles={})),
        perks=boons("perk"),
        relics=boons("relic"),
        tiers=boons("tier"),
    )
    findings.warnings += namesakes(monsters)
    if len(dungeon.tiers) > MOST_TIERS:
        names = ", ".join(file.name for file in by_part["tiers"])
        findings.mistakes.append(
            f"{names}: there may be up to {MOST_TIERS} tiers, not {len(dungeon.tiers)}"
        )
    # An entry that was refused would show here a second time, as one that is lacking.
    if not findings.mistakes:
        findings.mistakes += [f"The dungeon's files have no {gap}" for gap in _gaps(dungeon)]
        findings.mistakes += unknown_summons(monsters)
    return dungeon


def _settings(files: Sequence[SeedFile], findings: Findings) -> Settings:
    found = [read_object(file, findings, lambda fields: fields.read(Settings)) for file in files]
    if len(found) != 1:
        findings.mistakes.append(f"Dungeon Escape needs one settings file, not {len(found)}")
    return next(iter(found), None) or Settings(5, "", 0)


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


def _describe(dungeon: Dungeon) -> str:
    lists = ("monsters", "elites", "items", "rooms", "events", "perks", "relics", "tiers")
    counts = {name: len(getattr(dungeon, name)) for name in lists}
    return ", ".join(f"{count} {name}" for name, count in counts.items() if count)


DUNGEON_FILES = ContentKind(
    name=DUNGEONS.kind,
    pattern="dungeon/*.json",
    claims=TELLTALES.claims,
    parse=parse,
    describe=_describe,
    store=DUNGEONS.store,
    part=part_of,
    title="Dungeon Escape files",
    complete_with=REQUIRED_PARTS,
)
