"""The hero's wounds, healing and conditions."""

from chalicelib.games.dungeon.rules import boons, endings, sheet
from chalicelib.games.dungeon.rules.state import HERO, Act, Happening, Hero, Turn


def wound(
    turn: Turn,
    amount: int,
    cause: str,
    text: str,
    kind: Happening = "harm",
    act: Act | None = None,
    **details: int,
) -> None:
    hero = turn.hero
    if turn.run.status != "active":
        return
    hero.hp = max(0, hero.hp - amount)
    turn.tell(kind, text, act, who=HERO, amount=amount, hp=hero.hp, **details)
    if hero.hp == 0 and hero.bonus("lives") > 0:
        hero.bonuses["lives"] -= 1
        hero.hp = sheet.max_hp(hero) // 3
        text = f"You fall, and rise again with {hero.hp} HP."
        turn.tell("heal", text, who=HERO, amount=hero.hp, hp=hero.hp)
    if hero.hp == 0:
        endings.die(turn, cause)


def healing(hero: Hero, amount: int) -> int:
    return sheet.scaled(hero, amount, "healing_percent")


def heal(turn: Turn, amount: int, how: str) -> None:
    hero = turn.hero
    gained = max(0, min(healing(hero, amount), sheet.max_hp(hero) - hero.hp))
    hero.hp += gained
    turn.tell("heal", f"{how}: you recover {gained} HP.", who=HERO, amount=gained, hp=hero.hp)
    if gained:
        boons.set_off(turn, "healed")


def keep_within_limits(hero: Hero) -> None:
    hero.hp = min(hero.hp, sheet.max_hp(hero))
    hero.focus = max(0, min(hero.focus, sheet.max_focus(hero)))


def shake_off(turn: Turn) -> None:
    hero = turn.hero
    hero.poisoned, hero.stunned, hero.might, hero.hardness = 0, False, 0, 0
    hero.shield, hero.defending = 0, False
