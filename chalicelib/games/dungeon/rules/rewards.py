"""What clearing a room earns: experience, gold and levels."""

from chalicelib.games.dungeon.rules import boons, doors, health, sheet
from chalicelib.games.dungeon.rules.content import Item
from chalicelib.games.dungeon.rules.state import HERO, Run, Turn

FOR_GOOD = ("vigour", "enchant")


def xp_earned(run: Run, xp: int) -> int:
    return 0 if run.room.detour else sheet.scaled(run.hero, xp, "xp_percent")


def earn(turn: Turn, xp: int, gold: int, *, unscaled_gold: int = 0) -> None:
    hero = turn.hero
    xp, gold = xp_earned(turn.run, xp), sheet.scaled(hero, gold, "gold_percent") + unscaled_gold
    hero.xp, hero.gold = hero.xp + xp, hero.gold + gold
    if gains := [f"{amount} {what}" for amount, what in ((xp, "XP"), (gold, "gold")) if amount]:
        turn.tell("loot", f"You gain {' and '.join(gains)}.", amount=xp + gold)
    while hero.level < len(sheet.LEVELS_AT_XP) and hero.xp >= sheet.LEVELS_AT_XP[hero.level]:
        before = sheet.max_hp(hero)
        hero.level += 1
        hero.hp += (grown := sheet.max_hp(hero) - before)
        hero.focus = min(hero.focus + 1, sheet.max_focus(hero))
        text = f"You reach level {hero.level}, and gain {grown} HP."
        turn.tell("level", text, who=HERO, amount=grown, hp=hero.hp)
        turn.run.perks_owed += turn.run.rules.perks


def clear_room(turn: Turn) -> None:
    run = turn.run
    run.phase = "cleared"
    if not turn.room.detour:
        run.cleared, run.flights, run.lasting_gains = run.cleared + 1, 0, {}
    health.shake_off(turn)
    if names := [item.name for item in turn.room.items]:
        turn.tell("note", f"You find: {', '.join(names)}.")
    if run.rules.doors:
        _gather_supplies(turn)
        boons.lay_out_relics(run, turn.dungeon)
        run.doors = doors.ahead(run, turn.dungeon)


def _gather_supplies(turn: Turn) -> None:
    pack, floor = turn.hero.pack, turn.room.items
    for item in [item for item in floor if item.effect]:
        if item.effect in FOR_GOOD:
            floor.remove(item)
            use_for_good(turn, item)
        elif len(pack) < sheet.PACK_SIZE:
            floor.remove(item)
            pack.append(item)
            turn.tell("loot", f"You pack the {item.name}.")


def use_for_good(turn: Turn, item: Item) -> None:
    """Use an item that there is no reason to keep for later."""
    hero, amount = turn.hero, item.power.roll(turn.run.dice)
    if item.effect == "vigour":
        hero.vigour, hero.hp = hero.vigour + amount, hero.hp + amount
        text = f"{item.name}: you grow by {amount} HP."
        turn.tell("heal", text, who=HERO, amount=amount, hp=hero.hp)
    else:
        hero.blessings += amount
        turn.tell("spell", f"{item.name}: your aim is truer by {amount}.")
