"""What each monster will do next, with its figures, and how that is interrupted."""

from typing import NamedTuple

from msgspec.structs import replace

from chalicelib.games.dungeon.rules import boons, sheet, traits
from chalicelib.games.dungeon.rules.content import DiceFormula, Species, Step, Trait
from chalicelib.games.dungeon.rules.state import Hero, IntentKind, Monster, Turn

SMASH_TIMES = 3
DEFENDED_SHARE = 4
"""A defending hero takes one part in this many."""
MOST_MONSTERS = 3
INTERRUPTIBLE = ("smash", "heal", "summon", "run")
BREAKS_AT_PERCENT = 30
BLOWS: dict[IntentKind | None, int] = {"strike": 1, "flurry": 2, "smash": 1}
PATTERNS: dict[Trait, list[Step]] = {
    "winds_up": ["wind_up", "strike"],
    "healer": ["strike", "heal"],
    "twice": ["flurry"],
    "thief": ["strike", "steal", "strike", "run"],
}


class Span(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def pattern_of(species: Species) -> list[Step]:
    """Return the steps that a species begins with. A `wind_up` is followed by its smash."""
    if species.pattern:
        return species.pattern
    plain: list[Step] = ["strike"]
    pattern = next((PATTERNS[trait] for trait in PATTERNS if trait in species.traits), plain)
    if not species.guardian:
        return pattern
    steps: list[Step] = [step for step in pattern if step != "run"]
    return steps if "wind_up" in steps else [*steps, "wind_up", "guard"]


def current_pattern(monster: Monster) -> list[Step]:
    species = monster.species
    return species.phases[monster.phase - 1].pattern if monster.phase else pattern_of(species)


def bring_in(turn: Turn, monster: Monster) -> None:
    """Ready a monster that has just appeared."""
    run, species = turn.run, monster.species
    if species.name not in run.monsters_met:
        run.monsters_met.append(species.name)
    if run.rules.intents:
        monster.hp = max(1, sheet.scaled(run.hero, species.hp, "monster_hp_percent"))
        monster.species = replace(species, hp=monster.hp)
        plan(turn, monster)


def plan(turn: Turn, monster: Monster) -> None:
    """Choose a monster's next intent. It strikes in place of a step that would do nothing."""
    monster.battered, monster.enraged = 0, traits.provoked(monster)
    if monster.asleep:
        monster.intent = "idle"
    elif monster.intent == "wind_up":
        monster.intent = "smash"
    else:
        pattern = current_pattern(monster)
        step = pattern[monster.step % len(pattern)]
        monster.intent = step if _is_of_use(turn, monster, step) else "strike"
        monster.step += 1


def _is_of_use(turn: Turn, monster: Monster, step: Step) -> bool:
    match step:
        case "heal":
            return patient(turn) is not None
        case "steal":
            return turn.hero.gold > 0
        case "summon":
            return free_place(turn) is not None
        case "run":
            empty_handed = "steal" in current_pattern(monster) and not monster.stolen
            return not monster.species.guardian and not empty_handed
    return True


def patient(turn: Turn) -> int | None:
    """Return the place of the monster that has lost most HP, if any has lost some."""
    lost = {place: each.species.hp - each.hp for place, each in turn.foes.items()}
    return max(lost, key=lost.__getitem__) if any(lost.values()) else None


def free_place(turn: Turn) -> int | None:
    monsters = turn.room.monsters
    if len(monsters) < MOST_MONSTERS:
        return len(monsters)
    return next((at for at, each in enumerate(monsters) if each.summoned and not each.hp), None)


def remedy(healer: Monster) -> DiceFormula:
    return healer.species.damage.plus(healer.species.depth)


def blow_damage(hero: Hero, rolled: int, *, smash: bool, defending: bool = False) -> int:
    """Return what a monster's roll for damage does to the hero, before any shield."""
    force = max(1, rolled) * (SMASH_TIMES if smash else 1)
    amount = max(1, sheet.scaled(hero, force, "monster_damage_percent") - hero.bonus("toughness"))
    return amount // DEFENDED_SHARE if defending else amount


def span(hero: Hero, monster: Monster, *, defending: bool = False) -> Span:
    """Return the least and most of each blow that a monster intends, or of its healing or theft."""
    if monster.intent == "heal":
        return Span(max(0, remedy(monster).lowest), max(0, remedy(monster).highest))
    if monster.intent == "steal":
        return Span(*[traits.purse_cut(hero, monster)] * 2)
    if monster.intent != "wind_up" and monster.intent not in BLOWS:
        return Span(0, 0)
    dice, smash = traits.damage(monster), monster.intent in ("wind_up", "smash")
    return Span(
        blow_damage(hero, dice.lowest, smash=smash, defending=defending),
        blow_damage(hero, dice.highest, smash=smash, defending=defending),
    )


def incoming(turn: Turn, *, defending: bool = False) -> int:
    """Return the most that the monsters' blows can do before the hero's next turn."""
    return sum(
        BLOWS[monster.intent] * span(turn.hero, monster, defending=defending).high
        for monster in turn.foes.values()
        if monster.intent in BLOWS
    )


def breaks_at(monster: Monster) -> int:
    """Return the further damage that would interrupt a monster, or 0 if none would."""
    if monster.intent not in INTERRUPTIBLE:
        return 0
    return max(1, monster.species.hp * BREAKS_AT_PERCENT // 100 - monster.battered)


def describe(monster: Monster, figures: Span) -> str:
    loot = f" with {monster.stolen} gold" if monster.stolen else ""
    match monster.intent:
        case "strike":
            return f"Strikes for {figures}"
        case "flurry":
            return f"Strikes twice for {figures}"
        case "wind_up":
            return f"Winds up a smash of {figures}"
        case "smash":
            return f"Smashes for {figures}, and cannot miss"
        case "guard":
            return "Guards, but is exposed" if monster.exposed else "Guards: takes half damage"
        case "heal":
            return f"Heals the worst hurt for {figures}"
        case "steal":
            return f"Steals {figures} gold"
        case "summon":
            return f"Summons: {monster.species.summons}"
        case "run":
            return f"Runs away{loot}"
    return "Sleeps" if monster.asleep else "Staggers"


def after_damage(turn: Turn, place: int, amount: int) -> None:
    """Interrupt a monster that has taken enough, and let a boss enter its next phase."""
    monster = turn.room.monsters[place]
    if not monster.hp or not monster.intent:
        return
    if 0 < breaks_at(monster) <= amount:
        interrupt(turn, place)
    monster.battered += amount
    for phase in monster.species.phases[monster.phase :]:
        if monster.hp * 100 <= monster.species.hp * phase.below:
            monster.phase, monster.step = monster.phase + 1, 0
            turn.tell("note", phase.text, "phase", who=place)


def interrupt(turn: Turn, place: int) -> None:
    monster = turn.room.monsters[place]
    if monster.intent in INTERRUPTIBLE:
        monster.intent = "idle"
        turn.tell("note", f"{monster.name} is interrupted.", "interrupt", who=place)
        boons.set_off(turn, "interrupt", place)
