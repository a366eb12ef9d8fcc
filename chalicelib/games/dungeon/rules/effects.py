"""Making the changes that perks, relics, abilities and events describe."""

from msgspec.structs import replace

from chalicelib.games.dungeon.rules import blows, health, intents, phrases, rewards, rooms, sheet
from chalicelib.games.dungeon.rules.powers import MOST_LASTING_GAINS, Change
from chalicelib.games.dungeon.rules.state import HERO, Act, Turn

ON_A_MONSTER = ("burn", "poison", "expose", "weaken", "interrupt")
LOWEST_SCORE, HIGHEST_SCORE = 3, 20


def respond(turn: Turn) -> None:
    """Make the reactions that have been set off, and those that they set off in turn."""
    while turn.responses and turn.run.status == "active":
        response = turn.responses.pop(0)
        turn.reacting = response.causes
        change = Change(response.reaction.do, response.reaction.amount)
        apply(turn, change, response.boon, response.place)
    turn.reacting = frozenset()


def apply(turn: Turn, change: Change, source: str, place: int | None = None) -> None:
    """Make a change. One for a monster, where none is concerned, falls on each of them."""
    if change.is_lasting_gain and turn.run.phase == "combat":
        made, gain = turn.run.lasting_gains, f"{source}: {change.do}"
        if made.get(gain, 0) >= MOST_LASTING_GAINS:
            return
        made[gain] = made.get(gain, 0) + 1
    if change.do == "burn_all":
        change, place = Change("burn", change.amount), None
    if change.do not in ON_A_MONSTER:
        _change_hero(turn, change, source)
    elif turn.run.phase == "combat" and change.amount > 0:
        for each in [each for each in turn.foes if place in (None, each)]:
            _change_monster(turn, change, source, each)


def _change_monster(turn: Turn, change: Change, source: str, place: int) -> None:
    monster, amount = turn.room.monsters[place], change.amount
    match change.do:
        case "burn":
            blows.harm(turn, place, amount, f"{source}: {monster.name} takes {amount}.")
        case "poison":
            monster.poison += amount
            text = f"{source}: {monster.name} has {monster.poison} poison."
            turn.tell("note", text, "poison", who=place)
        case "expose" if not monster.exposed:
            monster.exposed = True
            turn.tell("note", f"{source}: {monster.name} is exposed.", who=place)
        case "weaken":
            monster.weakened += amount
            turn.tell("note", f"{source}: {monster.name} is weakened by {amount}.", who=place)
        case "interrupt":
            intents.interrupt(turn, place)


def _change_hero(turn: Turn, change: Change, source: str) -> None:
    hero, run, amount = turn.hero, turn.run, change.amount
    match change.do:
        case "heal" if amount >= 0:
            if hero.hp < sheet.max_hp(hero):
                health.heal(turn, amount, source)
        case "heal" | "hurt":
            if lost := min(abs(amount), hero.hp - 1):
                health.wound(turn, lost, source, f"{source}: you lose {lost} HP.")
        case "gold" if amount >= 0:
            rewards.earn(turn, 0, amount)
        case "xp" if amount >= 0:
            rewards.earn(turn, amount, 0)
        case "item":
            turn.room.items += rooms.found(run.dice, turn.dungeon, run.depth, amount)
        case "relic":
            turn.room.relic_count = max(turn.room.relic_count, amount)
        case _:
            if made := _adjust(turn, change):
                text = f"{source}: {phrases.of_change(Change(change.do, made))}."
                act: Act | None = "shield" if change.do == "shield" else None
                turn.tell("note" if made > 0 else "loss", text, act, who=HERO)


def _adjust(turn: Turn, change: Change) -> int:
    """Raise or lower one of the hero's figures, and return by how much it moved."""
    hero, most_hp = turn.hero, sheet.max_hp(turn.hero)
    if change.do in hero.stats.__struct_fields__:
        before: int = getattr(hero.stats, change.do)
        after = max(LOWEST_SCORE, min(HIGHEST_SCORE, before + change.amount))
        hero.stats = replace(hero.stats, **{change.do: after})
    else:
        figure = "blessings" if change.do == "blessing" else change.do
        before = getattr(hero, figure)
        after = before + change.amount
        if figure in ("gold", "xp", "shield", "focus"):
            after = max(0, min(after, sheet.max_focus(hero)) if figure == "focus" else after)
        setattr(hero, figure, after)
    hero.hp += max(0, sheet.max_hp(hero) - most_hp)
    health.keep_within_limits(hero)
    return after - before
