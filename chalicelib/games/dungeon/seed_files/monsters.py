"""Reading monsters, with their patterns and phases."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from msgspec import convert, field
from msgspec.structs import asdict

from chalicelib.content.fields import Entry, Fields, Line
from chalicelib.content.files import Place
from chalicelib.content.records import between, shown
from chalicelib.content.records import convert as convert_value
from chalicelib.games.dungeon.rules.content import BossPhase, Species, Step, Trait
from chalicelib.games.dungeon.seed_files.values import Amount, Depth, Modifier, Name, Prose, dice

MOST_STEPS = 12
MOST_PHASES = 4

Rank: TypeAlias = Literal["common", "elite", "guardian"]


class MonsterEntry(Entry, frozen=True):
    name: Name
    depth: Depth
    hp: Annotated[int, between(1, 10_000)]
    ac: Annotated[int, between(1, 40)]
    accuracy: Modifier
    damage: Any
    xp: Amount
    gold: Any
    rank: Rank = "common"
    initiative: Modifier = 0
    traits: list[Trait] = field(default_factory=list)
    icon: Line = ""
    summons: Name = ""


class PhaseEntry(Entry, frozen=True):
    below: Annotated[int, between(1, 99)]
    text: Prose
    pattern: Any


class Listed(NamedTuple):
    """A monster as its file lists it."""

    species: Species
    rank: Rank
    place: Place


def read_monster(fields: Fields) -> Listed:
    entry = fields.read(MonsterEntry)
    formulas = {name: dice(fields, name) for name in ("damage", "gold")}
    pattern, phases = _pattern(fields), fields.each("phases", _phase, most=MOST_PHASES)
    if len({phase.below for phase in phases}) < len(phases):
        raise fields.wrong("phases", "must each begin below a different percentage")
    phases.sort(key=lambda phase: -phase.below)
    if not entry.summons and any("summon" in p for p in (pattern, *(p.pattern for p in phases))):
        raise fields.wrong("summons", "is missing: name the common monster that `summon` calls")
    more = {"guardian": entry.rank == "guardian", "pattern": pattern, "phases": phases}
    return Listed(convert(asdict(entry) | formulas | more, Species), entry.rank, fields.place)


def unknown_summons(monsters: Sequence[Listed]) -> Iterator[str]:
    common = {monster.species.name for monster in monsters if monster.rank == "common"}
    for species, _, place in monsters:
        if species.summons and species.summons not in common:
            yield f"{place}: summons must name a common monster, not {species.summons!r}"


def namesakes(monsters: Sequence[Listed]) -> Iterator[str]:
    """Warn of a name used twice. It is no mistake, since files from before the bestiary may."""
    first: dict[str, Place] = {}
    for species, _, place in monsters:
        if (earlier := first.setdefault(species.name, place)) is not place:
            yield f"{place}: {species.name!r} is also at {earlier}; the bestiary shows only one"


def _phase(fields: Fields) -> BossPhase:
    entry = fields.read(PhaseEntry)
    if not (pattern := _pattern(fields)):
        raise fields.wrong("pattern", "must have at least one step")
    return BossPhase(below=entry.below, text=entry.text, pattern=pattern)


def _pattern(fields: Fields) -> list[Step]:
    """Read steps in order, from a list or separated by commas. Unlike traits, they may repeat."""
    given = fields.raw("pattern")
    steps = given.split(",") if isinstance(given, str) else [] if given is None else given
    if not isinstance(steps, list):
        raise fields.wrong("pattern", f"must be a list of steps, not {shown(given)}")
    if len(steps) > MOST_STEPS:
        raise fields.wrong("pattern", f"may have up to {MOST_STEPS} steps, not {len(steps)}")
    return [
        convert_value(step, Step, fields.place, f"{fields.path}pattern[{number}]")
        for number, step in enumerate(steps, 1)
    ]
