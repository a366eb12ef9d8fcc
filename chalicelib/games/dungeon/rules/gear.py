"""Taking, buying, equipping, using and dropping items."""

from chalicelib.games.dungeon.rules import (
    blows,
    boons,
    combat,
    health,
    phrases,
    rewards,
    sheet,
    travel,
)
from chalicelib.games.dungeon.rules.content import DiceFormula, Effect, Item
from chalicelib.games.dungeon.rules.state import Hero, Run, Turn

EFFECTS: dict[Effect, str] = {
    "heal": "Heals {} and cures poison",
    "might": "+{} damage for a fight",
    "stoneskin": "+{} AC for a fight",
    "focus": "Restores all focus",
    "vigour": "+{} maximum HP",
    "blast": "{} to every monster",
    "bolt": "{} to the strongest monster",
    "sleep": "Monsters lose {} turn{s}",
    "vanish": "Flee with no penalty",
    "enchant": "+{} accuracy for good",
}
IN_A_FIGHT: set[Effect] = {"might", "stoneskin", "blast", "bolt", "sleep"}
SPELLS: set[Effect] = {"heal", "blast", "bolt"}


def power(hero: Hero, item: Item) -> DiceFormula:
    return item.power.plus(2 * sheet.spell_power(hero)) if item.effect in SPELLS else item.power


def describe(hero: Hero, item: Item) -> str:
    if item.effect:
        strength = str(power(hero, item))
        if item.effect == "heal" and (percent := hero.bonus("healing_percent")):
            strength += f" ({phrases.signed(percent)}%)"
        return EFFECTS[item.effect].format(strength, s="" if strength == "1" else "s")
    parts = [f"{item.power} damage" if item.kind == "weapon" else f"+{item.power} AC"]
    parts += [f"{phrases.signed(item.accuracy)} accuracy"] if item.accuracy else []
    parts += [f"{phrases.signed(item.spell)} spell power"] if item.spell else []
    return ", ".join(parts)


def compare(hero: Hero, item: Item) -> str:
    worn = hero.weapon if item.kind == "weapon" else hero.armour
    return f"{describe(hero, item)}, in place of {describe(hero, worn)}"


def verdict(hero: Hero, item: Item) -> str:
    """Say whether gear is better or worse than what is worn, unless that is a matter of taste."""
    worn = hero.weapon if item.kind == "weapon" else hero.armour
    gains = (
        item.power.mean - worn.power.mean,
        item.accuracy - worn.accuracy,
        item.spell - worn.spell,
    )
    better, worse = max(gains) > 0, min(gains) < 0
    return "" if better == worse else "Better than yours" if better else "Worse than yours"


def warning(hero: Hero, item: Item) -> str:
    """Say so if using an item now would waste it."""
    if item.effect == "heal" and hero.hp >= sheet.max_hp(hero):
        return f"At full HP, it would {'only cure poison' if hero.poisoned else 'heal nothing'}"
    if item.effect == "focus" and hero.focus >= sheet.max_focus(hero):
        return "At full focus, it would restore nothing"
    return ""


def why_unusable(run: Run, item: Item) -> str | None:
    """Say why an item cannot be used or equipped now, or return None if it can."""
    fighting = run.phase == "combat"
    if not item.effect and fighting:
        return "Not in the middle of a fight"
    if item.effect in IN_A_FIGHT and not fighting:
        return "Only once a fight has begun"
    if item.effect == "vanish" and run.phase not in ("encounter", "combat"):
        return "Only with monsters to flee from"
    return None


def targets(turn: Turn, item: Item) -> list[int]:
    """Return the places of the monsters that an item would damage."""
    if item.effect == "bolt":
        return [max(turn.foes, key=lambda place: turn.foes[place].hp)]
    return list(turn.foes) if item.effect == "blast" else []


def take(turn: Turn, place: int) -> None:
    turn.hero.pack.append(item := turn.room.items.pop(place))
    turn.tell("loot", f"You take the {item.name}.")


def buy(turn: Turn, place: int) -> None:
    item = turn.room.items.pop(place)
    turn.hero.gold -= item.price
    bought = f"You buy the {item.name} for {item.price} gold"
    if needs_a_slot(turn.run, item):
        turn.hero.pack.append(item)
        turn.tell("loot", f"{bought}, and put it in your pack.")
    elif item.effect:
        turn.tell("loot", f"{bought}.")
        rewards.use_for_good(turn, item)
    else:
        _wear(turn.hero, item)
        turn.tell("loot", f"{bought}, and equip it.")


def needs_a_slot(run: Run, item: Item) -> bool:
    return not run.rules.doors or item.effect not in (None, *rewards.FOR_GOOD)


def is_worn_at_once(run: Run, item: Item) -> bool:
    """Return whether an item that is found or bought goes on the hero, and not in the pack."""
    return run.rules.doors and not item.effect


def swap(turn: Turn, place: int) -> None:
    """Equip an item from the floor, and leave the old one in its place."""
    item = turn.room.items[place]
    turn.room.items[place] = _wear(turn.hero, item)
    turn.tell("loot", f"You equip the {item.name}.")


def _wear(hero: Hero, item: Item) -> Item:
    """Put on a weapon or armour, and return the one that it replaces."""
    if item.kind == "weapon":
        old, hero.weapon = hero.weapon, item
    else:
        old, hero.armour = hero.armour, item
    return old


def drop(turn: Turn, slot: int) -> None:
    """Drop an item. In a cleared room, it can be picked up again."""
    item = turn.hero.pack.pop(slot)
    if turn.run.phase == "cleared":
        turn.room.items.append(item)
    turn.tell("note", f"You drop the {item.name}.")


def equip(turn: Turn, slot: int) -> None:
    hero, item = turn.hero, turn.hero.pack[slot]
    hero.pack[slot] = _wear(hero, item)
    turn.tell("loot", f"You equip the {item.name}.")


def use(turn: Turn, slot: int) -> None:
    hero = turn.hero
    item = hero.pack.pop(slot)
    turn.tell("spell", f"You use the {item.name}.")
    if item.effect == "vanish":
        travel.slip_away(turn)
        return
    if places := targets(turn, item):
        for place in places:
            blows.scorch(turn, place, power(hero, item), "The spell")
    elif item.effect in rewards.FOR_GOOD:
        rewards.use_for_good(turn, item)
    else:
        _take_effect(turn, item, power(hero, item).roll(turn.run.dice))
    if turn.run.phase == "combat":
        boons.set_off(turn, "item")
        combat.end_heros_turn(turn)


def _take_effect(turn: Turn, item: Item, amount: int) -> None:
    hero = turn.hero
    match item.effect:
        case "heal":
            hero.poisoned = 0
            health.heal(turn, amount, "It works")
        case "might":
            hero.might += amount
        case "stoneskin":
            hero.hardness += amount
        case "focus":
            hero.focus = sheet.max_focus(hero)
        case "sleep":
            for monster in turn.foes.values():
                monster.asleep = amount
                if monster.intent and amount:
                    monster.intent = "idle"
