"""Reading perks, relics and tiers, which share one vocabulary."""

from typing import Annotated, Literal

from chalicelib.content.fields import Entry, Fields
from chalicelib.content.files import Place
from chalicelib.content.records import between
from chalicelib.games.dungeon.rules.content import Ability, Boon, DiceFormula, HeroClass
from chalicelib.games.dungeon.rules.powers import (
    Bonus,
    Change,
    Condition,
    Outcome,
    Passive,
    Reaction,
    Trigger,
)
from chalicelib.games.dungeon.seed_files.values import Name, dice, optional, unique

MOST_EFFECTS = 6
FIGURES = range(-1000, 1001)
ON_MONSTERS: tuple[Outcome, ...] = ("burn", "burn_all", "poison", "expose", "weaken", "interrupt")
# These have no opposite for a negative amount to mean.
AMOUNTS: dict[Outcome, range] = {
    **dict.fromkeys(ON_MONSTERS, range(1, 1001)),
    "hurt": range(1, 1001),
    "item": range(1, 5),
    "relic": range(1, 5),
}


class AbilityEntry(Entry, frozen=True):
    focus: Annotated[int, between(0, 10)]
    aim: Literal["one", "all"]
    by: Literal["weapon", "spell", "nothing"]


def read_boon(fields: Fields, *, key: str, names: dict[str, Place]) -> Boon:
    """Read a perk, relic or tier. Its name is under `key`, which tells the three apart."""
    boon = Boon(
        name=fields.value(Name, key),
        icon=fields.text("icon", default=""),
        bonuses=fields.each("bonuses", _bonus, most=MOST_EFFECTS),
        reactions=fields.each("reactions", _reaction, most=MOST_EFFECTS),
        hero_class=optional(fields, HeroClass, "class"),
        ability=_ability(fields),
    )
    if not (boon.bonuses or boon.reactions or boon.ability):
        raise fields.wrong(key, f"{boon.name!r} does nothing: give bonuses, reactions or ability")
    if key == "tier" and (boon.hero_class or boon.ability):
        raise fields.wrong(key, f"{boon.name!r} is for every hero, so it has no class or ability")
    unique(fields, key, names)
    return boon


def read_change(fields: Fields) -> Change:
    do = fields.value(Outcome, "do")
    return Change(do, fields.whole("amount", within=AMOUNTS.get(do, FIGURES), default=1))


def _bonus(fields: Fields) -> Bonus:
    to, only = fields.value(Passive, "to"), optional(fields, Condition, "only")
    if only and to != "damage":
        raise fields.wrong("only", f"can limit a bonus to damage, but not one to {to}")
    return Bonus(to, fields.whole("amount", within=FIGURES), only)


def _reaction(fields: Fields) -> Reaction:
    when, change = fields.value(Trigger, "when"), read_change(fields)
    only = optional(fields, Condition, "only")
    return Reaction(when=when, do=change.do, amount=change.amount, only=only)


def _ability(boon: Fields) -> Ability | None:
    if boon.raw("ability") is None:
        return None
    with boon.part("ability") as fields:
        entry = fields.read(AbilityEntry)
        power = DiceFormula() if fields.raw("power") is None else dice(fields, "power")
        then = fields.each("then", read_change, most=MOST_EFFECTS)
        if entry.by == "nothing" and (power != DiceFormula() or not then):
            raise fields.wrong("by", "is nothing, so the ability needs `then`, and has no power")
        return Ability(focus=entry.focus, aim=entry.aim, by=entry.by, power=power, then=then)
