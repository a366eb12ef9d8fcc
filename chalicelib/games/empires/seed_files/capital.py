"""Reading buildings and dilemmas."""

from functools import partial
from itertools import pairwise
from typing import Annotated, TypeAlias

from msgspec import Meta

from chalicelib.content.fields import Entry, Fields, Line, read_entries
from chalicelib.content.files import Findings, SeedFile
from chalicelib.games.empires.rules.content import NOTHING, Answer, Building, Dilemma, Level, Storey
from chalicelib.games.empires.seed_files.values import (
    Points,
    read_cost,
    read_id,
    read_powers,
    read_reward,
    read_skill,
)

MOST_BUILDINGS = 24
MOST_DILEMMAS = 200
MOST_LEVELS = 3
MOST_ANSWERS = 5

Title: TypeAlias = Annotated[str, Meta(max_length=80)]


class BuildingEntry(Entry, frozen=True):
    building: Title
    text: Line = ""
    picture: Line = ""


class DilemmaEntry(Entry, frozen=True):
    dilemma: Title
    text: Line
    icon: Line = ""
    level: Level = "easy"


def read_buildings(file: SeedFile, findings: Findings) -> list[Building]:
    buildings = read_entries(file, findings, partial(_building, ids=set()))
    _limit(file, findings, len(buildings), MOST_BUILDINGS, "buildings")
    return buildings


def read_dilemmas(file: SeedFile, findings: Findings) -> dict[str, Dilemma]:
    dilemmas: dict[str, Dilemma] = {}
    read_entries(file, findings, partial(_dilemma, ids=set(), earlier=dilemmas))
    _limit(file, findings, len(dilemmas), MOST_DILEMMAS, "dilemmas")
    return dilemmas


def _limit(file: SeedFile, findings: Findings, count: int, most: int, what: str) -> None:
    if count > most:
        findings.mistakes.append(f"{file.name}: there may be up to {most} {what}, not {count}")


def _building(fields: Fields, ids: set[str]) -> Building:
    entry, skill = fields.read(BuildingEntry), read_skill(fields)
    id = read_id(fields, entry.building, ids, "building")
    if not (levels := fields.each("levels", _storey, most=MOST_LEVELS)):
        raise fields.wrong("levels", f"must hold from 1 to {MOST_LEVELS}")
    if not skill and any(storey.points for storey in levels):
        raise fields.wrong("skill", "is missing, and a level needs points in it")
    if any(lower.powers == higher.powers for lower, higher in pairwise(levels)):
        raise fields.wrong("levels", "repeat an effect; each level's replace those before")
    return Building(id, entry.building, entry.text, entry.picture or id, skill, levels)


def _storey(fields: Fields) -> Storey:
    after, points = (fields.value(Points, name, default=0) for name in ("after", "points"))
    storey = Storey(read_cost(fields), read_powers(fields), after, points)
    if storey.cost == NOTHING or not storey.powers:
        raise fields.wrong("cost" if storey.powers else "effects", "must hold something")
    return storey


def _dilemma(fields: Fields, ids: set[str], earlier: dict[str, Dilemma]) -> None:
    entry = fields.read(DilemmaEntry)
    id = read_id(fields, entry.dilemma, ids, "dilemma")
    answers = fields.each("answers", _answer, most=MOST_ANSWERS)
    if not any(answer.cost == NOTHING and not answer.points for answer in answers):
        raise fields.wrong("answers", "must hold one that costs nothing and needs no skill")
    follows = _follows(fields, earlier)
    earlier[id] = Dilemma(id, entry.dilemma, entry.text, entry.icon, entry.level, follows, answers)


def _follows(fields: Fields, earlier: dict[str, Dilemma]) -> tuple[str, int] | None:
    if fields.raw("follows") is None:
        return None
    with fields.part("follows") as given:
        if (id := given.text("id")) not in earlier:
            raise given.wrong("id", f"{id!r} is not that of a sound dilemma above this one")
        return id, given.whole("answer", within=range(1, len(earlier[id].answers) + 1))


def _answer(fields: Fields) -> Answer:
    with fields.part("rewards", "reward", optional=True) as given:
        gain = read_reward(given)
    skill, points = read_skill(fields), fields.value(Points, "points", default=0)
    if points and not skill:
        raise fields.wrong("skill", "is missing, and the answer needs points in it")
    label, outcome = fields.value(Title, "label"), fields.value(Line, "outcome", default="")
    return Answer(label, outcome, read_cost(fields), gain, read_powers(fields), skill, points)
