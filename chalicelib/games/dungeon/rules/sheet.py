"""The classes, and all that follows from a hero's scores, level and gear."""

from typing import NamedTuple

from chalicelib.games.dungeon.rules.content import DiceFormula, Item
from chalicelib.games.dungeon.rules.powers import Passive
from chalicelib.games.dungeon.rules.state import Hero, HeroClass

LEVELS_AT_XP = (0, 50, 140, 300, 520, 820, 1200, 1700)
PACK_SIZE = 8
LEAST_MAX_HP = 5


class Training(NamedTuple):
    hp: int
    hp_per_level: int
    focus: int
    ability: str
    weapon: Item
    armour: Item


CLASSES: dict[HeroClass, Training] = {
    "warrior": Training(
        28, 6, 3, "Cleave",
        Item("Notched sword", "broadsword", "weapon", 1, 0, DiceFormula(1, 8)),
        Item("Dented mail", "chain-mail", "armour", 1, 0, DiceFormula(bonus=2)),
    ),
    "rogue": Training(
        25, 5, 3, "Backstab",
        Item("Worn dagger", "plain-dagger", "weapon", 1, 0, DiceFormula(1, 6), accuracy=2),
        Item("Dark cloak", "cloak", "armour", 1, 0, DiceFormula(bonus=2)),
    ),
    "mage": Training(
        23, 6, 4, "Firestorm",
        Item("Ash staff", "wizard-staff", "weapon", 1, 0, DiceFormula(1, 6)),
        Item("Patched robe", "robe", "armour", 1, 0, DiceFormula(bonus=1)),
    ),
}  # fmt: skip


def modifier(score: int) -> int:
    return (score - 10) // 2


def max_hp(hero: Hero) -> int:
    training, toughness = CLASSES[hero.hero_class], hero.stats.constitution
    growth = (hero.level - 1) * (training.hp_per_level + modifier(toughness))
    natural = training.hp + (toughness - 10) * 3 // 2 + growth
    return max(LEAST_MAX_HP, natural + hero.vigour + hero.bonus("max_hp"))


def armour_class(hero: Hero) -> int:
    worn = hero.armour.power.bonus + hero.hardness + hero.bonus("ac")
    return 10 + modifier(hero.stats.dexterity) + worn


def accuracy(hero: Hero) -> int:
    knack = (hero.stats.strength + hero.stats.dexterity - 20) // 3
    gained = hero.weapon.accuracy + hero.blessings + hero.bonus("accuracy")
    return 2 + knack + hero.level // 2 + gained


def damage(hero: Hero) -> DiceFormula:
    gained = hero.might + hero.bonus("damage")
    return hero.weapon.power.plus(modifier(hero.stats.strength) + hero.level // 2 + gained)


def spell_power(hero: Hero) -> int:
    gained = hero.weapon.spell + hero.armour.spell + hero.bonus("spell_power")
    return modifier(hero.stats.intelligence) + gained


def max_focus(hero: Hero) -> int:
    trained = CLASSES[hero.hero_class].focus + hero.bonus("max_focus")
    return max(1, trained + modifier(hero.stats.intelligence))


def insight(hero: Hero) -> int:
    """Return how much the hero can tell about the room behind a door."""
    return modifier(hero.stats.intelligence) + hero.bonus("insight")


def scaled(hero: Hero, amount: int, by: Passive) -> int:
    """Return an amount as one of the hero's percentage bonuses changes it."""
    return amount * max(0, 100 + hero.bonus(by)) // 100


def ability_damage(hero: Hero) -> DiceFormula:
    """Return what a cleave or backstab adds to the weapon's damage, or all of a firestorm's."""
    if hero.hero_class == "warrior":
        return ability_power(hero, DiceFormula(bonus=1 + 2 * hero.level), spell=False)
    if hero.hero_class == "rogue":
        return ability_power(hero, DiceFormula(1 + (hero.level + 1) // 2, 6), spell=False)
    return ability_power(hero, DiceFormula(1 + hero.level // 2, 6, 2), spell=True)


def ability_power(hero: Hero, base: DiceFormula, *, spell: bool) -> DiceFormula:
    """Add the hero's bonuses to an ability's dice. A weapon's blow has its own bonus to damage."""
    magic = spell_power(hero) + hero.bonus("damage") if spell else 0
    return base.plus(magic + hero.bonus("ability_damage"))


def describe_ability(hero: Hero) -> str:
    return {
        "warrior": "Attack every monster, for {} extra",
        "rogue": "Attack with the better of two rolls, for {} extra",
        "mage": "Burn every monster for {}, without a roll",
    }[hero.hero_class].format(ability_damage(hero))


def chance(bonus: int, against: int) -> float:
    """Return the chance that d20 plus the bonus reaches the mark. A 1 fails and a 20 succeeds."""
    return min(19, max(1, 21 - against + bonus)) / 20
