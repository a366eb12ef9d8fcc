"""The vocabulary in which seed files describe perks, relics, tiers and events."""

from typing import Literal, TypeAlias

from msgspec import Struct

Passive: TypeAlias = Literal[
    "ac", "accuracy", "damage", "ability_damage", "spell_power", "max_hp", "max_focus",
    "critical_range", "initiative", "checks", "insight", "toughness", "poison_damage",
    "healing_percent", "gold_percent", "xp_percent", "monster_hp_percent",
    "monster_damage_percent", "lives",
]  # fmt: skip
Trigger: TypeAlias = Literal[
    "fight", "turn", "hit", "critical", "miss", "kill", "defend", "block", "parry", "interrupt",
    "hurt", "ability", "item", "healed", "win",
]  # fmt: skip
Outcome: TypeAlias = Literal[
    "heal", "hurt", "focus", "shield", "might", "gold", "xp", "vigour", "blessing",
    "burn", "burn_all", "poison", "expose", "weaken", "interrupt",
    "strength", "intelligence", "dexterity", "constitution", "item", "relic",
]  # fmt: skip
Condition: TypeAlias = Literal[
    "wounded", "unhurt", "shielded", "spent", "duel", "outnumbered",
    "poisoned", "exposed", "busy", "fresh", "mighty",
]  # fmt: skip

LASTING: tuple[Outcome, ...] = (
    "gold", "xp", "vigour", "blessing", "strength", "intelligence", "dexterity", "constitution",
    "item", "relic",
)  # fmt: skip
MOST_LASTING_GAINS = 5
"""How often a boon makes each, in the fights for one room. Stalling or fleeing could farm them."""


class Change(Struct, frozen=True):
    """Something that happens once, such as healing 5 HP."""

    do: Outcome
    amount: int = 1

    @property
    def is_lasting_gain(self) -> bool:
        return self.do in LASTING and self.amount > 0


class Bonus(Struct, frozen=True, omit_defaults=True):
    """A figure that is higher or lower for good. Only `damage` can have a condition."""

    to: Passive
    amount: int
    only: Condition | None = None


class Reaction(Struct, frozen=True, omit_defaults=True):
    """A change that is made whenever its trigger occurs."""

    when: Trigger
    do: Outcome
    amount: int = 1
    only: Condition | None = None
