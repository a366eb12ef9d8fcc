"""What an adventure is likely to bring, and what it costs to hurry."""

from chalicelib.games.empires.rules import tuning
from chalicelib.games.empires.rules.content import Adventure, Goods, Level, Skill
from chalicelib.games.empires.rules.powers import Power
from chalicelib.games.empires.rules.state import Party, Realm

CHANCES: dict[Skill, Power] = {
    "fear": "fear_chance", "magic": "magic_chance",
    "trading": "trading_chance", "wisdom": "wisdom_chance",
}  # fmt: skip


def help_from(skills: dict[Skill, int], adventure: Adventure) -> dict[Skill, int]:
    return {
        skill: skills[skill] * weight * tuning.CHANCE_PER_WEIGHTED_POINT
        for skill, weight in adventure.weights.items()
    }


def chance(level: Level, skills: dict[Skill, int], adventure: Adventure, bonus: int = 0) -> int:
    helped = max(0, sum(help_from(skills, adventure).values()) + bonus)
    return min(tuning.TERMS[level].base_chance + helped, tuning.BEST_CHANCE)


def bonus_for(realm: Realm, adventure: Adventure, attempt: int) -> int:
    """Return what the realm's powers add to the chance."""
    failures = attempt - 1
    percent = realm.power("chance") + realm.power(CHANCES[adventure.best_skill])
    percent += failures * realm.power("retry_chance") if failures else realm.power("first_chance")
    return percent * tuning.CERTAIN // 100


def chance_for(realm: Realm, adventure: Adventure) -> int:
    """Return the chance of the next attempt."""
    bonus = bonus_for(realm, adventure, realm.sites[adventure.id].attempts + 1)
    return chance(realm.level, realm.skills, adventure, bonus)


def salvage(realm: Realm, adventure: Adventure) -> Goods:
    """Return what comes back of the cost after a failure."""
    back: list[Power] = ["peasants_back", "coins_back", "scrolls_back"]
    return _share(adventure.cost, *(min(realm.power(p), tuning.MOST_BACK_PERCENT) for p in back))


def plunder(realm: Realm, adventure: Adventure) -> Goods:
    """Return what a success brings besides its reward."""
    return _share(adventure.cost, *[realm.power("plunder")] * 3)


def _share(cost: Goods, *percents: int) -> Goods:
    amounts = cost.peasants, cost.coins, cost.scrolls
    return Goods(*(n * max(0, p) // 100 for n, p in zip(amounts, percents, strict=True)))


def price_to_finish(level: Level, party: Party, now: int) -> int:
    seconds = -((now - party.returns_at) // 1000)  # rounded up
    return seconds * tuning.TERMS[level].tenths_per_second


def renown_for(realm: Realm, attempt: int) -> int:
    usual = tuning.TERMS[realm.level].renown
    return usual * realm.rules.first_attempt_percent // 100 if attempt == 1 else usual
