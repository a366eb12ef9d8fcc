"""The fields that adventures, buildings and dilemmas share."""

import re
from typing import Annotated, TypeAlias, get_args

from msgspec.structs import asdict

from chalicelib.content.fields import Entry, Fields, slug
from chalicelib.content.records import Record, between, fraction
from chalicelib.games.empires.rules.content import SKILLS, TENTHS, Goods, Reward, Skill
from chalicelib.games.empires.rules.powers import Power, Powers

MOST = 1_000_000
EFFECTS = range(-1000, 1001)

Count: TypeAlias = Annotated[int, between(0, MOST)]
Points: TypeAlias = Annotated[int, between(0, 1000)]
Weight: TypeAlias = Annotated[int, fraction(per_unit=100, most=1)]


class GoodsEntry(Entry, frozen=True):
    peasants: Count = 0
    coins: Annotated[int, fraction(per_unit=TENTHS, most=MOST)] = 0
    scrolls: Count = 0


def read_id(fields: Fields, title: str, taken: set[str], what: str) -> str:
    given = fields.raw("id")
    if given is None:
        id = stem = slug(title) or what
        repeats = 1
        while id in taken:
            repeats += 1
            id = f"{stem}-{repeats}"
    elif not re.fullmatch(r"[\w-]{1,80}", id := str(given), re.ASCII):
        raise fields.wrong("id", "may only have letters, digits, - and _")
    elif id in taken:
        raise fields.wrong("id", f"{id!r} belongs to an earlier {what}")
    taken.add(id)
    return id


def read_goods(fields: Fields) -> Goods:
    return Goods(**asdict(fields.read(GoodsEntry)))


def read_reward(fields: Fields) -> Reward:
    if not isinstance(fields.raw("skill_points"), Record):
        return Reward(read_goods(fields), points=fields.value(Points, "skill_points", default=0))
    with fields.part("skill_points") as named:
        return Reward(read_goods(fields), read_skills(named))


def read_skills(fields: Fields) -> dict[Skill, int]:
    given = {skill: fields.value(Points, skill.title(), default=0) for skill in SKILLS}
    return {skill: points for skill, points in given.items() if points}


def read_cost(fields: Fields) -> Goods:
    with fields.part("cost", optional=True) as given:
        return read_goods(given)


def read_skill(fields: Fields) -> Skill | None:
    return None if fields.raw("skill") is None else fields.choice("skill", SKILLS)


def read_powers(fields: Fields) -> Powers:
    with fields.part("effects", optional=True) as given:
        amounts = {each: given.whole(each, within=EFFECTS, default=0) for each in get_args(Power)}
    return {power: amount for power, amount in amounts.items() if amount}
