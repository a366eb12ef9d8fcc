"""The hero's wounds, healing and conditions."""

from chalicelib.games.dungeon.rules import endings, sheet
from chalicelib.games.dungeon.rules.state import HERO, Happening, Turn


def wound(
    turn: Turn, amount: int, cause: str, text: str, kind: Happening = "harm", **details: int
) -> None:
    hero = turn.hero
    if turn.run.status != "active":
        return
    hero.hp = max(0, hero.hp - amount)
    turn.tell(kind, text, None, who=HERO, amount=amount, hp=hero.hp, **details)
    if hero.hp == 0:
        endings.die(turn, cause)


def heal(turn: Turn, amount: int, how: str) -> None:
    hero = turn.hero
    gained = max(0, min(amount, sheet.max_hp(hero) - hero.hp))
    hero.hp += gained
    turn.tell("heal", f"{how}: you recover {gained} HP.", who=HERO, amount=gained, hp=hero.hp)


def shake_off(turn: Turn) -> None:
    hero = turn.hero
    hero.poisoned, hero.stunned, hero.might, hero.hardness = 0, False, 0, 0
