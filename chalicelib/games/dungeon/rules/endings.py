"""The two ways that a run ends."""

from chalicelib.games.dungeon.rules.content import DEPTHS
from chalicelib.games.dungeon.rules.state import Hero, Turn, pick

EPITAPHS = (
    "Said 'one more room'.",
    "Had a plan, and a very similar second plan.",
    "Knew the odds.",
    "Went deeper than was wise, and no further.",
)
RICH_GOLD = 100


def die(turn: Turn, cause: str) -> None:
    run, hero = turn.run, turn.hero
    where = "lair" if run.depth == len(DEPTHS) else f"{DEPTHS[run.depth - 1]} depths"
    fate = f"Here lies {hero.name}, level {hero.level} {hero.hero_class}, lost to {cause}"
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
