"""Wounds, healing, gains, and the two ways that a run ends."""

from chalicelib.games.dungeon.rules import sheet
from chalicelib.games.dungeon.rules.content import DEPTHS
from chalicelib.games.dungeon.rules.state import HERO, Happening, Hero, Turn, pick

EPITAPHS = (
    "Said 'one more room'.",
    "Had a plan, and a very similar second plan.",
    "Knew the odds.",
    "Went deeper than was wise, and no further.",
)
RICH_GOLD = 100


def wound(
    turn: Turn, amount: int, cause: str, text: str, kind: Happening = "harm", **details: int
) -> None:
    hero = turn.hero
    if turn.run.status != "active":
        return
    hero.hp = max(0, hero.hp - amount)
    turn.tell(kind, text, who=HERO, amount=amount, hp=hero.hp, **details)
    if hero.hp == 0:
        die(turn, cause)


def die(turn: Turn, cause: str) -> None:
    run, hero = turn.run, turn.hero
    where = "lair" if run.depth == len(DEPTHS) else f"{DEPTHS[run.depth - 1]} depths"
    fate = f"Here lies {hero.name}, level {hero.level} {hero.calling}, lost to {cause}"
    run.status, run.ending = "dead", f"{fate} in the {where}. {pick(run.dice, _epitaphs(hero))}"
    turn.tell("death", run.ending)


def _epitaphs(hero: Hero) -> list[str]:
    true = list(EPITAPHS)
    if any(item.kind == "potion" for item in hero.pack):
        true.append("Was saving the good potion for later.")
    if hero.gold >= RICH_GOLD:
        true.append("Rich, briefly.")
    return true


def escape(turn: Turn, how: str) -> None:
    turn.run.status, turn.run.ending = "escaped", f"{turn.hero.name} {how}."
    turn.tell("escape", turn.run.ending)


def heal(turn: Turn, amount: int, how: str) -> None:
    hero = turn.hero
    gained = max(0, min(amount, sheet.max_hp(hero) - hero.hp))
    hero.hp += gained
    turn.tell("heal", f"{how}: you recover {gained} HP.", who=HERO, amount=gained, hp=hero.hp)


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
    shake_off(turn)
    if names := [item.name for item in turn.room.items]:
        turn.tell("note", f"You find: {', '.join(names)}.")


def shake_off(turn: Turn) -> None:
    hero = turn.hero
    hero.poisoned, hero.stunned, hero.might, hero.hardness = 0, False, 0, 0
