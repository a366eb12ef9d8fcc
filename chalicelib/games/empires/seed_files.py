"""Reading seed/empires/: starting resources, starting skills, and a file for each level."""

import re
from collections.abc import Sequence

from chalicelib.content.fields import Fields, read_entries, read_object, slug
from chalicelib.content.files import Findings, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.records import Record
from chalicelib.games.empires.rules.content import (
    LEVELS,
    NOTHING,
    SKILLS,
    TENTHS,
    Adventure,
    Goods,
    Level,
    Reward,
    Skill,
    World,
)
from chalicelib.games.empires.rules.lands import MOST_SITES
from chalicelib.games.empires.store import WORLDS

MOST = 1_000_000
POINTS = range(1001)
SECONDS = range(1, 7 * 24 * 3600 + 1)
PARTS = [*LEVELS, "resources", "skills"]
ENTRY_KEYS = (r'"\s*(action|success.?rate)\s*"\s*:', r'"\s*(cost|rewards?|time)\s*"\s*:')


def claims(file: SeedFile) -> bool:
    start = file.mentions(r'"\s*(peasants|trading)\s*"\s*:')
    return start or file.mentions(*ENTRY_KEYS) or "/empires/" in file.name


def part_of(file: SeedFile) -> str:
    if not file.mentions(ENTRY_KEYS[0]):
        if file.mentions(r'"\s*peasants') or "resource" in file.stem:
            return "resources"
        if file.mentions(r'"\s*trading') or "skill" in file.stem:
            return "skills"
    return _named_level(file) or "easy"


def parse(files: Sequence[SeedFile], findings: Findings) -> World:
    parts: dict[str, SeedFile] = {}
    for file in files:
        if (first := parts.setdefault(part_of(file), file)) is not file:
            findings.mistakes.append(f"{first.name} and {file.name} both give {part_of(file)}")
    if lost := [part for part in PARTS if part not in parts]:
        findings.mistakes.append(f"Game of Empires has no file for {', '.join(lost)}")
        return World(Reward(), {})

    goods = read_object(parts["resources"], findings, _goods) or NOTHING
    skills, points = read_object(parts["skills"], findings, _starting_skills) or ({}, 0)
    ids: set[str] = set()
    world = World(
        Reward(goods, skills, points),
        {level: _level(parts[level], ids, findings) for level in LEVELS},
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
    title = fields.text("action", "title", most=80)
    with fields.part("cost") as given:
        cost = _goods(given)
    with fields.part("rewards", "reward", optional=True) as given:
        reward = _reward(given)
    with fields.part("success_rate") as given:
        weights = {
            skill: given.scaled(skill.title(), per_unit=100, most=1, default=0) for skill in SKILLS
        }
    return Adventure(
        id=_id(fields, title, ids),
        title=title,
        icon=fields.text("icon", default=""),
        cost=cost,
        reward=reward,
        weights=weights,
        seconds=fields.whole("time", within=SECONDS),
        story=fields.text("story", default=""),
        success=fields.text("success", default="Your party returns in triumph."),
        failure=fields.text("failure", default="Your party comes back with nothing."),
    )


def _id(fields: Fields, title: str, taken: set[str]) -> str:
    given = fields.raw("id")
    if given is None:
        id = stem = slug(title) or "adventure"
        repeats = 1
        while id in taken:
            repeats += 1
            id = f"{stem}-{repeats}"
    elif not re.fullmatch(r"[\w-]{1,80}", id := str(given), re.ASCII):
        raise fields.wrong("id", "may only have letters, digits, - and _")
    elif id in taken:
        raise fields.wrong("id", f"{id!r} belongs to an earlier adventure")
    taken.add(id)
    return id


def _goods(fields: Fields) -> Goods:
    return Goods(
        peasants=fields.whole("peasants", within=range(MOST + 1), default=0),
        coins=fields.scaled("coins", per_unit=TENTHS, most=MOST, default=0),
        scrolls=fields.whole("scrolls", within=range(MOST + 1), default=0),
    )


def _reward(fields: Fields) -> Reward:
    if not isinstance(fields.raw("skill_points"), Record):
        return Reward(_goods(fields), points=fields.whole("skill_points", within=POINTS, default=0))
    with fields.part("skill_points") as named:
        return Reward(_goods(fields), _skills(named))


def _skills(fields: Fields) -> dict[Skill, int]:
    given = {skill: fields.whole(skill.title(), within=POINTS, default=0) for skill in SKILLS}
    return {skill: points for skill, points in given.items() if points}


def _starting_skills(fields: Fields) -> tuple[dict[Skill, int], int]:
    return _skills(fields), fields.whole("skill_points", "points", within=POINTS, default=0)


def _check_supply(world: World, parts: dict[str, SeedFile], findings: Findings) -> None:
    """Supposing that every adventure succeeds at once, and that what is left is carried over."""
    supply = world.start.goods
    for level, adventures in world.levels.items():
        cost = sum((adventure.cost for adventure in adventures), NOTHING)
        supply = sum((adventure.reward.goods for adventure in adventures), supply)
        if (missing := supply.short_of(cost)) != NOTHING:
            cause = f"{level} costs more than it can supply, by {missing}"
            findings.warnings.append(f"{parts[level].name}: {cause}; labours must make that up")
        supply = cost.short_of(supply)


WORLD_FILES = ContentKind(
    name=WORLDS.kind,
    pattern="empires/*.json",
    claims=claims,
    parse=parse,
    describe=lambda world: f"{sum(map(len, world.levels.values()))} adventures",
    store=WORLDS.store,
    part=part_of,
)
