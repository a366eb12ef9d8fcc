"""A fight, from initiative to its end."""

from chalicelib.games.dungeon.rules import blows, endings, health, rewards, sheet, traits
from chalicelib.games.dungeon.rules.content import DEPTHS
from chalicelib.games.dungeon.rules.state import HERO, Turn


def begin(turn: Turn) -> None:
    bonuses = {HERO: sheet.modifier(turn.hero.stats.dexterity)}
    for place, monster in turn.foes.items():
        ambush = traits.AMBUSH_BONUS if "ambush" in monster.species.traits else 0
        bonuses[place] = monster.species.initiative + ambush
    rolls = [(who, turn.d20() + bonus) for who, bonus in bonuses.items()]
    order = turn.room.order = sorted(rolls, key=lambda pair: -pair[1])  # the hero wins ties
    names = [f"{'you' if who == HERO else turn.foes[who].name} {total}" for who, total in order]
    turn.tell("roll", f"Initiative: {', '.join(names)}", die=rolls[0][1] - bonuses[HERO])
    turn.run.phase = "combat"
    _until_the_heros_turn(turn, 0)


def attack(turn: Turn, place: int) -> None:
    blows.strike(turn, place)
    end_heros_turn(turn)


def use_ability(turn: Turn, place: int) -> None:
    """Use the hero's class ability. Only a backstab has one target."""
    hero, power = turn.hero, sheet.ability_damage(turn.hero)
    hero.focus -= 1
    turn.tell("note", f"{sheet.CLASSES[hero.hero_class].ability}!")
    for target in [place] if hero.hero_class == "rogue" else turn.foes:
        if turn.run.status != "active":
            break
        if hero.hero_class == "mage":
            blows.scorch(turn, target, power, "Fire")
        else:
            blows.strike(turn, target, power, rolls=2 if hero.hero_class == "rogue" else 1)
    end_heros_turn(turn)


def end_heros_turn(turn: Turn) -> None:
    if turn.run.status != "active":
        return
    if turn.foes:
        _until_the_heros_turn(turn, [who for who, _ in turn.room.order].index(HERO) + 1)
    else:
        _win(turn)


def _until_the_heros_turn(turn: Turn, position: int) -> None:
    order = turn.room.order
    while turn.run.status == "active":
        who, position = order[position % len(order)][0], position + 1
        if who != HERO:
            _monster_acts(turn, who)
        elif _hero_can_act(turn):
            return


def _hero_can_act(turn: Turn) -> bool:
    hero, sting = turn.hero, turn.run.depth
    if hero.poisoned:
        hero.poisoned -= 1
        health.wound(turn, sting, "poison", f"Poison burns for {sting}.")
    stunned, hero.stunned = hero.stunned, False
    if stunned and turn.run.status == "active":
        turn.tell("note", "You reel, and lose your turn.")
    return not stunned


def _monster_acts(turn: Turn, place: int) -> None:
    monster = turn.room.monsters[place]
    if monster.hp and monster.asleep:
        monster.asleep -= 1
        turn.tell("note", f"{monster.name} sleeps.", who=place)
    elif monster.hp and traits.before_attacking(turn, place, monster):
        for _ in range(2 if "twice" in monster.species.traits else 1):
            if turn.run.status == "active":
                blows.maul(turn, place, monster)


def _win(turn: Turn) -> None:
    run, room, dungeon = turn.run, turn.room, turn.dungeon
    gold = sum(max(0, each.species.gold.roll(run.dice)) + each.stolen for each in room.monsters)
    rewards.earn(turn, sum(each.species.xp for each in room.monsters), gold + room.gold)
    rewards.clear_room(turn)
    if run.depth == len(DEPTHS) and room.chamber.kind == "guardian":
        turn.tell("note", f"You lift {dungeon.relic}.")
        rewards.earn(turn, 0, dungeon.relic_bonus)
        endings.escape(turn, f"walks out into the morning with {dungeon.relic}")
