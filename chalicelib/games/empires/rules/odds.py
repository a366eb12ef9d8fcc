"""What an adventure is likely to bring, and what it costs to hurry."""

from chalicelib.games.empires.rules import tuning
from chalicelib.games.empires.rules.content import Adventure, Level, Skill
from chalicelib.games.empires.rules.state import Party, Realm


def help_from(skills: dict[Skill, int], adventure: Adventure) -> dict[Skill, int]:
    return {
        skill: skills[skill] * weight * tuning.CHANCE_PER_WEIGHTED_POINT
        for skill, weight in adventure.weights.items()
    }


def chance(level: Level, skills: dict[Skill, int], adventure: Adventure) -> int:
    return chance_with(level, help_from(skills, adventure))


def chance_with(level: Level, helped: dict[Skill, int]) -> int:
    return min(tuning.TERMS[level].base_chance + sum(helped.values()), tuning.BEST_CHANCE)


def price_to_finish(level: Level, party: Party, now: int) -> int:
    seconds = -((now - party.returns_at) // 1000)  # rounded up
    return seconds * tuning.TERMS[level].tenths_per_second


def renown_for(realm: Realm, attempt: int) -> int:
    usual = tuning.TERMS[realm.level].renown
    return usual * realm.rules.first_attempt_percent // 100 if attempt == 1 else usual
