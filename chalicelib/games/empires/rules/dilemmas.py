"""Petitions to the throne. One that finds the hall full waits outside, so absence loses none."""

from msgspec.structs import replace

from chalicelib.dice import SealedDice
from chalicelib.games.empires.rules import labours, powers, tuning
from chalicelib.games.empires.rules.content import LEVELS, Answer, Dilemma, World
from chalicelib.games.empires.rules.state import Entry, Realm, enter, payment, report
from chalicelib.problems import Problem, invalid


def next_due_at(realm: Realm, world: World) -> int | None:
    """Return when the next is earned, which may be past, or None if none can come in."""
    if len(realm.dilemmas) >= tuning.DILEMMAS_AT_ONCE or realm.won_at is not None:
        return None
    if not any(_can_come(realm, each) for each in world.dilemmas.values()):
        return None
    earned = realm.completed(world) // tuning.ADVENTURES_PER_DILEMMA
    heard = len(realm.dilemmas) + len(realm.answers)
    return realm.began_at + (heard + 1 - earned) * tuning.DILEMMA_EVERY_MS


def admit(realm: Realm, world: World) -> None:
    """Bring in a sequel if there is one, or else one of the newest land's."""
    able = [each for each in world.dilemmas.values() if _can_come(realm, each)]
    highest = max(map(_rank, able))
    first = sorted(each.id for each in able if _rank(each) == highest)
    dice = SealedDice(f"{realm.map_seed} {len(realm.dilemmas) + len(realm.answers)}")
    realm.dilemmas.append(first[dice.below(len(first))])


def _rank(dilemma: Dilemma) -> tuple[bool, int]:
    return dilemma.follows is not None, LEVELS.index(dilemma.level)


def _can_come(realm: Realm, dilemma: Dilemma) -> bool:
    if dilemma.id in realm.answers or dilemma.id in realm.dilemmas:
        return False
    if dilemma.follows and realm.answers.get(dilemma.follows[0]) != dilemma.follows[1]:
        return False
    return LEVELS.index(dilemma.level) <= LEVELS.index(realm.level)


def lacking(realm: Realm, answer: Answer) -> str | None:
    if answer.skill and realm.skills[answer.skill] < answer.points:
        return f"It needs {answer.points} in {answer.skill.title()}."
    return None


def decide(realm: Realm, world: World, id: str, number: int, now: int) -> list[Entry]:
    """Give an answer, counted from 1."""
    if id not in realm.dilemmas:
        raise Problem(409, "not_waiting", "That matter is not before you, or has been decided.")
    dilemma = world.dilemmas[id]
    if not 1 <= number <= len(dilemma.answers):
        raise invalid("answer", f"answer must be from 1 to {len(dilemma.answers)}.")
    answer = dilemma.answers[number - 1]
    if refusal := lacking(realm, answer):
        raise Problem(409, "not_open", refusal)
    change = replace(answer.gain, goods=answer.gain.goods + payment(realm, answer.cost).goods)
    realm.dilemmas.remove(id)
    realm.answers[id] = number
    powers.add(realm.powers, answer.powers)
    labours.dismiss_spare_gangs(realm)
    told = (dilemma.title, answer.outcome)
    return report(realm, enter(realm, now, "decided", *told, change=change, subject=id))
