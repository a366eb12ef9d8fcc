"""Reading seed/empires/: the start, a file for each level, and any buildings and dilemmas."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar

from msgspec import Meta
from msgspec.structs import asdict

from chalicelib.content.fields import Entry, Fields, Line, read_entries, read_object
from chalicelib.content.files import Findings, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.recognition import Telltales
from chalicelib.content.records import between
from chalicelib.games.empires.rules.content import (
    LEVELS,
    NOTHING,
    RESOURCES,
    SKILLS,
    Adventure,
    Goods,
    Level,
    Reward,
    Skill,
    World,
)
from chalicelib.games.empires.rules.lands import MOST_SITES
from chalicelib.games.empires.seed_files.capital import read_buildings, read_dilemmas
from chalicelib.games.empires.seed_files.values import (
    GoodsEntry,
    Points,
    Weight,
    read_goods,
    read_id,
    read_reward,
    read_skills,
)
from chalicelib.games.empires.store import WORLDS

NEEDED = [*LEVELS, "resources", "skills"]
PARTS = [*NEEDED, "buildings", "dilemmas"]
TELLTALES = Telltales(
    {
        "buildings": ["building levels", "building effects", "building cost"],
        "dilemmas": ["dilemma answers", "dilemma outcome", "dilemma label"],
        "level": ["success_rate", "action cost", "action time", "action rewards", "cost time"],
        "resources": RESOURCES,
        "skills": [*SKILLS, "skill_points", "unspent"],
    }
)


class AdventureEntry(Entry, frozen=True):
    synonyms: ClassVar = {"action": ["title"]}

    action: Annotated[str, Meta(max_length=80)]
    cost: GoodsEntry
    success_rate: Any
    time: Annotated[int, between(1, 7 * 24 * 3600)]
    icon: Line = ""
    story: Line = ""
    success: Line = "Your party returns in triumph."
    failure: Line = "Your party comes back with nothing."


def claims(file: SeedFile) -> float:
    """Return the strength of the file's telltales. A starting file may be too short to have any."""
    bare = file.mentions(r'\A\W*\{\s*("\s*points\s*"\s*:[^,}]*)?\}\s*\Z')
    return TELLTALES.claims(file) or float(bare and part_of(file) not in LEVELS)


def part_of(file: SeedFile) -> str:
    """Return the part that the file holds. Only its name can tell one level from another."""
    # A starting file may be empty, which leaves its name to go by.
    by_name = "resources" if "resource" in file.stem else "skills" if "skill" in file.stem else ""
    part = TELLTALES.part(file) or by_name
    return part if part in PARTS else _named_level(file) or "easy"


def parse(files: Sequence[SeedFile], findings: Findings) -> World:
    parts: dict[str, SeedFile] = {}
    for file in files:
        if (first := parts.setdefault(part_of(file), file)) is not file:
            findings.mistakes.append(f"{first.name} and {file.name} both give {part_of(file)}")
    if lost := [part for part in NEEDED if part not in parts]:
        findings.mistakes.append(f"Game of Empires has no file for {', '.join(lost)}")
        return World(Reward(), {})

    goods = read_object(parts["resources"], findings, read_goods) or NOTHING
    skills, points = read_object(parts["skills"], findings, _starting_skills) or ({}, 0)
    ids: set[str] = set()
    world = World(
        Reward(goods, skills, points),
        {level: _level(parts[level], ids, findings) for level in LEVELS},
        read_buildings(parts["buildings"], findings) if "buildings" in parts else [],
        read_dilemmas(parts["dilemmas"], findings) if "dilemmas" in parts else {},
    )
    if not findings.mistakes:
        _check_supply(world, parts, findings)
    return world


def _named_level(file: SeedFile) -> Level | None:
    by_word = [level for level in LEVELS if level in file.stem]
    by_number = [LEVELS[int(n) - 1] for n in re.findall(r"(?<!\d)0?([123])(?!\d)", file.stem)]
    return next(iter(by_word + by_number), None)


def _level(file: SeedFile, ids: set[str], findings: Findings) -> list[Adventure]:
    if _named_level(file) is None:
        cause = "its name has no easy, medium or hard in it, so it is taken as easy"
        findings.warnings.append(f"{file.name}: {cause}")
    adventures = read_entries(file, findings, lambda fields: _adventure(fields, ids))
    if len(adventures) > MOST_SITES:
        cause = f"a map has room for {MOST_SITES} adventures, not {len(adventures)}"
        findings.mistakes.append(f"{file.name}: {cause}")
    return adventures


def _adventure(fields: Fields, ids: set[str]) -> Adventure:
    entry = fields.read(AdventureEntry)
    with fields.part("rewards", "reward", optional=True) as given:
        reward = read_reward(given)
    with fields.part("success_rate") as given:
        weights = {skill: given.value(Weight, skill.title(), default=0) for skill in SKILLS}
    return Adventure(
        id=read_id(fields, entry.action, ids, "adventure"),
        title=entry.action,
        icon=entry.icon,
        cost=Goods(**asdict(entry.cost)),
        reward=reward,
        weights=weights,
        seconds=entry.time,
        story=entry.story,
        success=entry.success,
        failure=entry.failure,
    )


def _starting_skills(fields: Fields) -> tuple[dict[Skill, int], int]:
    return read_skills(fields), fields.value(Points, "skill_points", "points", "unspent", default=0)


def _check_supply(world: World, parts: dict[str, SeedFile], findings: Findings) -> None:
    """Warn of a level that runs short even if nothing fails and all that is left carries over."""
    supply = world.start.goods
    for level, adventures in world.levels.items():
        cost = sum((adventure.cost for adventure in adventures), NOTHING)
        supply = sum((adventure.reward.goods for adventure in adventures), supply)
        if (missing := supply.short_of(cost)) != NOTHING:
            cause = f"{level} costs more than it can supply, by {missing}"
            findings.warnings.append(f"{parts[level].name}: {cause}; labours must make that up")
        supply = cost.short_of(supply)


def _describe(world: World) -> str:
    counts = {name: len(getattr(world, name)) for name in ("adventures", "buildings", "dilemmas")}
    return ", ".join(f"{count} {name}" for name, count in counts.items() if count)


WORLD_FILES = ContentKind(
    name=WORLDS.kind,
    pattern="empires/*.json",
    claims=claims,
    parse=parse,
    describe=_describe,
    store=WORLDS.store,
    part=part_of,
    title="Game of Empires files",
)
