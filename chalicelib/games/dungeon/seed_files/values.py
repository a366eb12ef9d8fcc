"""The kinds of value that several of the dungeon's files hold."""

import re
from typing import Annotated, Any, TypeAlias

from msgspec import Meta

from chalicelib.content.fields import Fields
from chalicelib.content.files import Place
from chalicelib.content.records import between, shown
from chalicelib.games.dungeon.rules.content import DEPTHS, DiceFormula

DICE = re.compile(r"(\d{1,2})?d([1-9]\d?)([+-]\d{1,3})?|(\d{1,4})")

Name: TypeAlias = Annotated[str, Meta(max_length=28)]
Title: TypeAlias = Annotated[str, Meta(max_length=40)]
Prose: TypeAlias = Annotated[str, Meta(max_length=200)]
Depth: TypeAlias = Annotated[int, between(1, len(DEPTHS))]
DepthOrAny: TypeAlias = Annotated[int, between(0, len(DEPTHS))]
Modifier: TypeAlias = Annotated[int, between(-10, 30)]
Amount: TypeAlias = Annotated[int, between(0, 100_000)]


def dice(fields: Fields, name: str) -> DiceFormula:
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


def optional(fields: Fields, model: Any, name: str) -> Any:
    """Return the field's value, or None if it is left out."""
    return None if fields.raw(name) is None else fields.value(model, name)


def unique(fields: Fields, key: str, used: dict[str, Place]) -> None:
    """Note the name under `key` as used, and refuse one that an entry of any file has used."""
    name = fields.text(key)
    if earlier := used.get(name.casefold()):
        raise fields.wrong(key, f"{name!r} is already used at {earlier}")
    used[name.casefold()] = fields.place
