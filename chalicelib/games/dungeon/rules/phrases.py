"""Putting powers into words, so that what a player reads is what the rules do."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from chalicelib.games.dungeon.rules.content import Ability, Boon, DiceFormula
from chalicelib.games.dungeon.rules.powers import (
    MOST_LASTING_GAINS,
    Bonus,
    Change,
    Condition,
    Outcome,
    Passive,
    Reaction,
    Trigger,
)

PASSIVES: dict[Passive, str] = {
    "ac": "{signed} AC",
    "accuracy": "{signed} accuracy",
    "damage": "{signed} damage",
    "ability_damage": "{signed} damage with abilities",
    "spell_power": "{signed} spell power",
    "max_hp": "{signed} maximum HP",
    "max_focus": "{signed} maximum focus",
    "critical_range": "{signed_in_20}% chance of a critical hit",
    "initiative": "{signed} initiative",
    "checks": "{signed} on tests and against traps",
    "insight": "{signed} insight into doors",
    "toughness": "blows do {size} {less} to you",
    "poison_damage": "your poison does {signed}",
    "healing_percent": "{signed}% healing",
    "gold_percent": "{signed}% gold",
    "xp_percent": "{signed}% XP",
    "monster_hp_percent": "monsters have {signed}% HP",
    "monster_damage_percent": "monsters do {signed}% damage",
    "lives": "rise from death {times}, with a third of your HP",
}
OUTCOMES: dict[Outcome, str] = {
    "heal": "{signed} HP",
    "hurt": "−{size} HP",
    "focus": "{signed} focus",
    "shield": "{signed} shield",
    "might": "{signed} weapon damage for the fight",
    "gold": "{signed} gold",
    "xp": "{signed} XP",
    "vigour": "{signed} maximum HP",
    "blessing": "{signed} accuracy",
    "burn": "{size} damage to {whom}",
    "burn_all": "{size} damage to every monster",
    "poison": "{size} poison on {whom}",
    "expose": "expose {whom}",
    "weaken": "weaken {whom} by {size}",
    "interrupt": "interrupt {whom}",
    "strength": "{signed} Strength",
    "intelligence": "{signed} Intelligence",
    "dexterity": "{signed} Dexterity",
    "constitution": "{signed} Constitution",
    "item": "{items}",
    "relic": "{relics}",
}
TRIGGERS: dict[Trigger, str] = {
    "fight": "as a fight begins",
    "turn": "each turn",
    "hit": "when you hit",
    "critical": "on a critical hit",
    "miss": "when you miss",
    "kill": "on a kill",
    "defend": "when you defend",
    "block": "when attacked while defending",
    "parry": "when you parry a smash",
    "interrupt": "when you interrupt",
    "hurt": "when a blow hurts you",
    "ability": "after an ability",
    "item": "after using an item in a fight",
    "healed": "when healed",
    "win": "after a fight",
}
WITH_NO_TARGET: set[Trigger] = {"fight", "turn", "defend", "ability", "item", "healed", "win"}
CONDITIONS: dict[Condition, str] = {
    "wounded": "at half HP or less",
    "unhurt": "at full HP",
    "shielded": "while shielded",
    "spent": "with no focus left",
    "duel": "against a lone monster",
    "outnumbered": "while outnumbered",
    "poisoned": "against the poisoned",
    "exposed": "against the exposed",
    "busy": "against monsters that are not attacking",
    "fresh": "against unhurt monsters",
    "mighty": "against elites and guardians",
}


class Terms(NamedTuple):
    gain: str
    price: str


def of_boon(boon: Boon) -> Terms:
    """Describe a boon, with its drawbacks apart unless it is nothing else."""
    gains: list[str] = []
    prices: list[str] = []
    if ability := boon.ability:
        gains.append(f"new ability, {ability.focus} focus: {of_ability(ability, ability.power)}")
        gains += ["adds spell power, and 2 a level"] * (ability.by == "spell")
    for bonus in boon.bonuses:
        harmful = (bonus.amount > 0) == bonus.to.startswith("monster_")
        (prices if harmful else gains).append(_of_bonus(bonus))
    for (harmful, when, only), alike in groupby(boon.reactions, key=_occasion):
        changes = [Change(each.do, each.amount) for each in alike]
        (prices if harmful else gains).append(_of_reaction(when, only, changes))
    return Terms(_sentences(gains or prices), _sentences(prices if gains else []))


def of_ability(ability: Ability, power: DiceFormula) -> str:
    whom = "every monster" if ability.aim == "all" else "one monster"
    blow = {
        "weapon": f"attack {whom}" + (f" for {power} extra" if power.highest else ""),
        "spell": f"{power} to {whom}, without a roll",
        "nothing": "",
    }[ability.by]
    then = of_changes(ability.then, ("each" if ability.aim == "all" else "it") if blow else whom)
    return "; ".join(filter(None, [blow, then])) + _limit(ability.then)


def of_change(change: Change, whom: str = "it") -> str:
    size = abs(change.amount)
    return OUTCOMES[change.do].format(
        signed=signed(change.amount),
        size=size,
        whom=whom,
        items="an item" if size == 1 else f"{size} items",
        relics="a relic" if size == 1 else f"a choice of {size} relics",
    )


def of_changes(changes: Iterable[Change], whom: str = "it") -> str:
    first, named, rest = ", ".join(of_change(change, whom) for change in changes).partition(whom)
    return first + named + rest.replace(whom, "each" if whom == "every monster" else "it")


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def _of_bonus(bonus: Bonus) -> str:
    amount = bonus.amount
    phrase = PASSIVES[bonus.to].format(
        signed=signed(amount),
        size=abs(amount),
        less="less" if amount > 0 else "more",
        signed_in_20=signed(amount * 100 // 20),
        times="once" if amount == 1 else f"{amount} times",
    )
    return f"{phrase} {CONDITIONS[bonus.only]}" if bonus.only else phrase


def _occasion(reaction: Reaction) -> tuple[bool, Trigger, Condition | None]:
    """Return whether a reaction is a drawback, and when it is made."""
    return reaction.do == "hurt" or reaction.amount < 0, reaction.when, reaction.only


def _of_reaction(when: Trigger, only: Condition | None, changes: list[Change]) -> str:
    occasion = TRIGGERS[when] + (f", {CONDITIONS[only]}" if only else "")
    whom = "every monster" if when in WITH_NO_TARGET else "that monster"
    limit = "" if when == "win" else _limit(changes)
    return f"{occasion}: {of_changes(changes, whom)}{limit}"


def _limit(changes: list[Change]) -> str:
    lasting = any(change.is_lasting_gain for change in changes)
    return f", up to {MOST_LASTING_GAINS} times a room" if lasting else ""


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _sentences(parts: list[str]) -> str:
    return ". ".join(map(capitalised, parts))
