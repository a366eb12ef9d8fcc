"""What clearing a room earns: experience, gold and levels."""

from chalicelib.games.dungeon.rules import health, sheet
from chalicelib.games.dungeon.rules.state import HERO, Turn


def earn(turn: Turn, xp: int, gold: int) -> None:
    hero = turn.hero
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


def clear_room(turn: Turn) -> None:
    turn.run.phase, turn.run.flights = "cleared", 0
    turn.run.cleared += 1
    health.shake_off(turn)
    if names := [item.name for item in turn.room.items]:
        turn.tell("note", f"You find: {', '.join(names)}.")
