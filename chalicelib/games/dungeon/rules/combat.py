"""A fight, from initiative to its end."""

from chalicelib.games.dungeon.rules import (
    blows,
    boons,
    effects,
    endings,
    health,
    monster_turns,
    rewards,
    sheet,
    traits,
)
from chalicelib.games.dungeon.rules.content import DEPTHS, Ability, DiceFormula
from chalicelib.games.dungeon.rules.state import HERO, Hero, Turn


def begin(turn: Turn) -> None:
    bonuses = {HERO: sheet.modifier(turn.hero.stats.dexterity) + turn.hero.bonus("initiative")}
    for place, monster in turn.foes.items():
        ambush = traits.AMBUSH_BONUS if "ambush" in monster.species.traits else 0
        bonuses[place] = monster.species.initiative + ambush
    rolls = [(who, turn.d20() + bonus) for who, bonus in bonuses.items()]
    order = turn.room.order = sorted(rolls, key=lambda pair: -pair[1])  # the hero wins ties
    names = [f"{'you' if who == HERO else turn.foes[who].name} {total}" for who, total in order]
    turn.tell("roll", f"Initiative: {', '.join(names)}", die=rolls[0][1] - bonuses[HERO])
    turn.run.phase = "combat"
    boons.set_off(turn, "fight")
    _until_the_heros_turn(turn, _acting_order(turn)[0])


def attack(turn: Turn, place: int) -> None:
    blows.strike(turn, place)
    end_heros_turn(turn)


def defend(turn: Turn) -> None:
    """Defend until the next turn. Twice running, it gains no focus and is no `defend` trigger."""
    hero = turn.hero
    focusing = not hero.defending and hero.focus < sheet.max_focus(hero)
    hero.focus += focusing
    turn.tell("note", f"You defend{', and gain 1 focus' if focusing else ''}.", "defend", who=HERO)
    if not hero.defending:
        boons.set_off(turn, "defend")
    end_heros_turn(turn, defending=True)


def use_ability(turn: Turn, place: int) -> None:
    """Use the hero's class ability. Only a backstab has one target."""
    hero, power = turn.hero, sheet.ability_damage(turn.hero)
    _spend_focus(turn, 1, sheet.CLASSES[hero.hero_class].ability)
    for target in [place] if hero.hero_class == "rogue" else turn.foes:
        if turn.run.status != "active":
            break
        if hero.hero_class == "mage":
            blows.scorch(turn, target, power, "Fire")
        else:
            blows.strike(turn, target, power, rolls=2 if hero.hero_class == "rogue" else 1)
    boons.set_off(turn, "ability")
    end_heros_turn(turn)


def special_power(hero: Hero, ability: Ability) -> DiceFormula:
    """Return the dice of a second ability. As a spell, it grows by 2 with each level."""
    spell = ability.by == "spell"
    return sheet.ability_power(hero, ability.power.plus(2 * hero.level * spell), spell=spell)


def use_special(turn: Turn, name: str, ability: Ability, place: int | None) -> None:
    """Use a second ability on one monster, or with no `place` on all of them."""
    power = special_power(turn.hero, ability)
    _spend_focus(turn, ability.focus, name)
    for target in turn.foes if place is None else [place]:
        if ability.by == "spell":
            blows.scorch(turn, target, power, name)
        elif ability.by == "weapon" and turn.run.status == "active":
            blows.strike(turn, target, power)
    for change in ability.then if turn.run.status == "active" else ():
        effects.apply(turn, change, name, place)
    boons.set_off(turn, "ability")
    end_heros_turn(turn)


def _spend_focus(turn: Turn, focus: int, ability: str) -> None:
    turn.hero.focus -= focus
    turn.tell("note", f"{ability}!", "ability", by=HERO)


def end_heros_turn(turn: Turn, *, defending: bool = False) -> None:
    turn.hero.defending, turn.hero.stunned = defending, False
    before, after = _acting_order(turn)
    _until_the_heros_turn(turn, after + before)


def _acting_order(turn: Turn) -> tuple[list[int], list[int]]:
    """Return the places of the monsters that act before the hero, and of those that act after."""
    order = [who for who, _ in turn.room.order]
    return order[: order.index(HERO)], order[order.index(HERO) + 1 :]


def _until_the_heros_turn(turn: Turn, places: list[int]) -> None:
    # One that is summoned in the meantime waits, so that the hero sees its intent.
    waiting = [(place, turn.room.monsters[place]) for place in places]
    if not _goes_on(turn):
        return
    for place, monster in waiting:
        if monster.hp:
            (monster_turns.take if turn.run.rules.intents else _monster_acts)(turn, place)
            if not _goes_on(turn):
                return
    _begin_heros_turn(turn)


def _goes_on(turn: Turn) -> bool:
    """Make the boons' reactions, and then end the fight if it has been won."""
    effects.respond(turn)
    if turn.run.status == "active" and all(each.summoned for each in turn.foes.values()):
        _win(turn)
    return turn.run.status == "active" and turn.run.phase == "combat"


def _begin_heros_turn(turn: Turn) -> None:
    hero, sting = turn.hero, turn.run.depth
    if hero.poisoned:
        hero.poisoned -= 1
        health.wound(turn, sting, "poison", f"Poison burns for {sting}.")
    boons.set_off(turn, "turn")
    if _goes_on(turn) and hero.stunned and not turn.run.rules.intents:
        turn.tell("note", "You reel, and lose your turn.")
        end_heros_turn(turn)


def _monster_acts(turn: Turn, place: int) -> None:
    """Take a monster's turn, under rules without intents."""
    monster = turn.room.monsters[place]
    if monster.asleep:
        monster.asleep -= 1
        turn.tell("note", f"{monster.name} sleeps.", who=place)
    elif traits.before_attacking(turn, place, monster):
        for _ in range(2 if "twice" in monster.species.traits else 1):
            if turn.run.status == "active":
                blows.maul(turn, place, monster)


def _win(turn: Turn) -> None:
    run, room, dungeon = turn.run, turn.room, turn.dungeon
    for place, monster in turn.foes.items():
        monster.hp = 0
        turn.tell("slain", f"{monster.name} melts away.", who=place, hp=0)
    slain = [each for each in room.monsters if not each.summoned and not each.fled]
    gold = room.gold + sum(max(0, each.species.gold.roll(run.dice)) for each in slain)
    recovered = sum(each.stolen for each in room.monsters if not each.fled)
    rewards.earn(turn, sum(each.species.xp for each in slain), gold, unscaled_gold=recovered)
    boons.set_off(turn, "win")
    effects.respond(turn)
    rewards.clear_room(turn)
    if run.depth == len(DEPTHS) and room.chamber.kind == "guardian":
        turn.tell("note", f"You lift {dungeon.relic}.")
        rewards.earn(turn, 0, 0, unscaled_gold=dungeon.relic_bonus)
        endings.escape(turn, f"walks out into the morning with {dungeon.relic}")
