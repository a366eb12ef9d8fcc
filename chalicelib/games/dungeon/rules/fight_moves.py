"""The moves of a fight, with their odds."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from chalicelib.games.dungeon.rules import (
    blows,
    boons,
    combat,
    finishing,
    intents,
    phrases,
    rewards,
    sheet,
    traits,
    travel,
)
from chalicelib.games.dungeon.rules.content import Ability, DiceFormula
from chalicelib.games.dungeon.rules.option import Option
from chalicelib.games.dungeon.rules.state import Monster, Run, Turn


def encounter(turn: Turn) -> Iterator[Option]:
    xp = rewards.xp_earned(turn.run, sum(monster.species.xp for monster in turn.room.monsters))
    yield Option("fight", "Fight", f"Roll initiative, for {xp} XP and the loot", combat.begin)
    yield _flight(turn.run)


def in_combat(turn: Turn) -> Iterator[Option]:
    with_intents = turn.run.rules.intents
    for place, monster in turn.foes.items():
        odds, note = _blow(turn, monster)
        act = partial(combat.attack, place=place)
        yield Option(f"attack:{place}", f"Attack {monster.name}", odds, act, note=note)
    if turn.hero.focus or with_intents:
        yield from _costing(turn, 1, _class_ability)
    if (boon := boons.second_ability(turn.hero)) and (ability := boon.ability):
        yield from _costing(turn, ability.focus, partial(_special, name=boon.name, ability=ability))
    if with_intents:
        yield _defence(turn)
        if (cost := finishing.expected_cost(turn)) is not None:
            detail = f"Play the fight out, for about {cost} HP"
            note = "One may run off" if finishing.may_lose_a_foe(turn) else ""
            yield Option("finish", "Finish them", detail, finishing.play_out, note=note)
    yield _flight(turn.run)


def _flight(run: Run) -> Option:
    penalties = " or ".join(travel.penalties(run).values())
    return Option("flee", "Flee", f"Lose {penalties}", travel.flee)


def _costing(turn: Turn, focus: int, uses: Callable[[Turn], Iterator[Option]]) -> Iterator[Option]:
    """Price an ability's uses. Their figures are those of a hero who has already paid."""
    paid = replace(turn.hero, focus=max(0, turn.hero.focus - focus))
    lacking = f"Needs {focus} focus" if turn.hero.focus < focus else ""
    barred = "You are dazed" if turn.hero.stunned else lacking
    for option in uses(Turn(replace(turn.run, hero=paid), turn.dungeon)):
        yield option._replace(detail=f"{focus} focus. {option.detail}", barred=barred)


def _class_ability(turn: Turn) -> Iterator[Option]:
    hero = turn.hero
    name, power = sheet.CLASSES[hero.hero_class].ability, sheet.ability_damage(hero)
    if hero.hero_class == "rogue":
        for place, monster in turn.foes.items():
            odds, note = _blow(turn, monster, extra=power, rolls=2)
            act = partial(combat.use_ability, place=place)
            yield Option(f"ability:{place}", f"{name} {monster.name}", odds, act, note=note)
        return
    spell = hero.hero_class == "mage"
    detail = sheet.describe_ability(hero)
    detail += blows.describe_exceptions(turn, turn.foes.values(), spell=spell)
    note = _on_all(turn, power, spell=spell)
    yield Option("ability", name, detail, partial(combat.use_ability, place=0), note=note)


def _special(turn: Turn, name: str, ability: Ability) -> Iterator[Option]:
    power, spell = combat.special_power(turn.hero, ability), ability.by == "spell"
    act = partial(combat.use_special, name=name, ability=ability)
    if ability.aim == "all":
        detail, note = phrases.capitalised(phrases.of_ability(ability, power)), ""
        if ability.by != "nothing":
            detail += blows.describe_exceptions(turn, turn.foes.values(), spell=spell)
            note = _on_all(turn, power, spell=spell)
        yield Option("special", name, detail, partial(act, place=None), note=note)
        return
    then = phrases.capitalised(phrases.of_changes(ability.then))
    for place, monster in turn.foes.items():
        odds, note = "", ""
        if ability.by != "nothing":
            odds, note = _blow(turn, monster, extra=power, spell=spell)
        if intents.breaks_at(monster) and any(each.do == "interrupt" for each in ability.then):
            note = "Interrupts"
        detail, label = ". ".join(filter(None, [odds, then])), f"{name} {monster.name}"
        yield Option(f"special:{place}", label, detail, partial(act, place=place), note=note)


def _defence(turn: Turn) -> Option:
    hero, foes = turn.hero, turn.foes.values()
    worst, defended = intents.incoming(turn), intents.incoming(turn, defending=True)
    taken = f"Take at most {defended}, not {worst}" if defended else f"Take nothing, not {worst}"
    parts = [taken if worst else "No blow is coming"]
    if not hero.defending and hero.focus < sheet.max_focus(hero):
        parts.append("+1 focus")
    notes = [f"Parries {each.name}" for each in foes if each.intent == "smash"]
    notes += ["Guards your purse"] * any(each.intent == "steal" for each in foes)
    return Option("defend", "Defend", ". ".join(parts), combat.defend, note=". ".join(notes))


def _blow(
    turn: Turn,
    monster: Monster,
    *,
    extra: DiceFormula | None = None,
    rolls: int = 1,
    spell: bool = False,
) -> tuple[str, str]:
    """Return the odds of an attack, and whether it kills or interrupts.

    `extra` is added to the weapon's blow, which takes the best of `rolls`, or is all of a spell.
    """
    dice = [extra] if spell and extra else [sheet.damage(turn.hero), *([extra] if extra else [])]
    dice[0] = dice[0].plus(boons.extra_damage(turn, monster))
    sure = spell or monster.exposed
    halved = traits.halves(monster, spell=spell)
    share = "" if halved == monster.exposed else "half of " if halved else "double "
    damage = share + "+".join(map(str, dice)).replace("+-", "-").removesuffix("+0")
    chance = min(1 - (1 - blows.chance_to_hit(turn, monster)) ** rolls, 0.99)  # never round to 100%
    odds = f"{'Sure' if sure else f'{chance:.0%}'} to hit, for {damage}"
    if not monster.intent:
        return odds, ""
    low, high = (
        traits.resisted(monster, total * blows.EXPOSED_TIMES**monster.exposed, spell=spell)
        for total in (sum(each.lowest for each in dice), sum(each.highest for each in dice))
    )
    rises = "undying" in monster.species.traits and not monster.risen
    if low >= monster.hp and not rises:
        return odds, "Kills" if sure else "A hit kills"
    if 0 < intents.breaks_at(monster) <= low:
        return odds, "Interrupts" if sure else "A hit interrupts"
    return odds, "May interrupt" if 0 < intents.breaks_at(monster) <= high else ""


def _on_all(turn: Turn, power: DiceFormula, *, spell: bool) -> str:
    """Return the note of an ability that strikes every monster."""
    if not turn.run.rules.intents:
        return ""
    notes = {e.name: _blow(turn, e, extra=power, spell=spell)[1] for e in turn.foes.values()}
    return ". ".join(f"{note} {name}" for name, note in notes.items() if note)
