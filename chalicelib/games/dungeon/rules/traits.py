"""What makes one monster unlike another."""

from chalicelib.games.dungeon.rules import boons, health, sheet
from chalicelib.games.dungeon.rules.content import DiceFormula, Trait
from chalicelib.games.dungeon.rules.state import HERO, Hero, Monster, Turn

DESCRIPTIONS: dict[Trait, str] = {
    "poison": "Poisons for 3 turns",
    "thief": "Steals gold",
    "healer": "Heals its allies",
    "regenerates": "Regenerates",
    "twice": "Attacks twice",
    "drains": "Drains life",
    "stuns": "May stun",
    "enrages": "Rages when hurt",
    "thorns": "Pricks attackers",
    "explodes": "Bursts on death",
    "winds_up": "Winds up a double blow",
    "pack": "Surer in company",
    "undying": "Rises once",
    "ambush": "Acts first",
    "corrodes": "Corrodes armour",
    "saps": "Saps focus",
    "warded": "Halves spells",
    "ethereal": "Halves weapons",
    "dread": "Shakes your aim",
}
POISON_TURNS = 3
STUN_SAVE = 8
STOLEN_PER_DEPTH = 8
AMBUSH_BONUS = 20
PACK_BONUS = 3
DREAD_PENALTY = 2
MOST_CORRODED = -3


def accuracy(turn: Turn, monster: Monster) -> int:
    emboldened = "pack" in monster.species.traits and len(turn.foes) > 1
    return monster.species.accuracy + (PACK_BONUS if emboldened else 0)


def raging(monster: Monster) -> bool:
    return monster.enraged if monster.intent else provoked(monster)


def provoked(monster: Monster) -> bool:
    return "enrages" in monster.species.traits and monster.hp * 2 <= monster.species.hp


def rage_bonus(monster: Monster) -> int:
    return monster.species.depth + 1


def damage(monster: Monster) -> DiceFormula:
    rage = rage_bonus(monster) if raging(monster) else 0
    return monster.species.damage.plus(rage - monster.weakened)


def damage_multiplier(monster: Monster) -> int:
    return 2 if "winds_up" in monster.species.traits and not monster.intent else 1


def halves(monster: Monster, *, spell: bool) -> bool:
    guarding = monster.intent == "guard" and not monster.exposed
    return guarding or ("warded" if spell else "ethereal") in monster.species.traits


def hero_is_shaken(turn: Turn) -> bool:
    return any("dread" in monster.species.traits for monster in turn.foes.values())


def hero_accuracy(turn: Turn) -> int:
    return sheet.accuracy(turn.hero) - (DREAD_PENALTY if hero_is_shaken(turn) else 0)


def describe_damage(hero: Hero, monster: Monster) -> str:
    """Give a monster's dice. Where the hero's boons change them, its intent has the result."""
    if hero.bonus("toughness") or hero.bonus("monster_damage_percent"):
        return f"{damage(monster)} base"
    times = damage_multiplier(monster)
    return f"{times}×({damage(monster)})" if times > 1 else str(damage(monster))


def describe(monster: Monster) -> list[str]:
    """List a monster's traits, and then the states that it is in."""
    rage = f"Rages when hurt: +{rage_bonus(monster)} damage"
    figures: dict[Trait, str] = {
        "enrages": "Raging" if raging(monster) else rage,
        "dread": f"Shakes your aim by {DREAD_PENALTY}",
    }
    if monster.intent:
        figures |= {"stuns": "May daze", "winds_up": "Winds up a smash"}
    states = {
        "Asleep": monster.asleep,
        "About to strike": monster.wound_up,
        f"Weakened by {monster.weakened}": monster.weakened,
    }
    return [figures.get(trait, DESCRIPTIONS[trait]) for trait in monster.species.traits] + [
        state for state, applies in states.items() if applies
    ]


def regenerate(turn: Turn, place: int, monster: Monster) -> None:
    if "regenerates" in monster.species.traits:
        mend(turn, place, monster.species.depth + 1, f"{monster.name} regenerates")


def before_attacking(turn: Turn, place: int, monster: Monster) -> bool:
    """Apply the monster's traits as its turn begins, and return whether it goes on to attack."""
    species = monster.species
    regenerate(turn, place, monster)
    if "healer" in species.traits and (hurt := _patients(turn)):
        amount = species.damage.roll(turn.run.dice) + species.depth
        mend(turn, hurt[0], amount, f"{monster.name} heals {turn.foes[hurt[0]].name}")
        return False
    if "winds_up" in species.traits:
        monster.wound_up = not monster.wound_up
        if monster.wound_up:
            turn.tell("note", f"{monster.name} draws back for a great blow.", who=place)
            return False
    return True


def _patients(turn: Turn) -> list[int]:
    """Return whom a healer can heal. Two that healed each other could make a fight endless."""
    return [
        place
        for place, ally in turn.foes.items()
        if ally.hp * 2 <= ally.species.hp and "healer" not in ally.species.traits
    ]


def after_hitting(turn: Turn, place: int, monster: Monster, amount: int) -> None:
    hero, has = turn.hero, monster.species.traits
    if "poison" in has:
        hero.poisoned = POISON_TURNS
        turn.tell("loss", "You are poisoned.", who=HERO)
    if "thief" in has and hero.gold and not turn.run.rules.intents:
        steal(turn, place, monster)
    if "drains" in has:
        mend(turn, place, amount // 2, f"{monster.name} drinks")
    if "stuns" in has and turn.d20() + sheet.modifier(hero.stats.constitution) < STUN_SAVE:
        hero.stunned = True
        dazed = "You are dazed: no abilities for a turn."
        turn.tell("loss", dazed if turn.run.rules.intents else "You are stunned.", who=HERO)
    if "corrodes" in has and hero.hardness > MOST_CORRODED:
        hero.hardness -= 1
        turn.tell("loss", "Your armour smokes: −1 AC for this fight.", who=HERO)
    if "saps" in has and hero.focus:
        hero.focus -= 1
        turn.tell("loss", "You lose 1 focus.", who=HERO)


def purse_cut(hero: Hero, thief: Monster) -> int:
    return min(hero.gold, STOLEN_PER_DEPTH * thief.species.depth)


def steal(turn: Turn, place: int, thief: Monster) -> None:
    taken = purse_cut(turn.hero, thief)
    turn.hero.gold, thief.stolen = turn.hero.gold - taken, thief.stolen + taken
    turn.tell("loss", f"{thief.name} steals {taken} gold.", "steal", who=HERO, by=place)


def resisted(monster: Monster, amount: int, *, spell: bool) -> int:
    return max(1, amount // 2 if halves(monster, spell=spell) else amount)


def after_being_hurt(turn: Turn, place: int, monster: Monster, *, spell: bool) -> None:
    species, name = monster.species, monster.name
    if monster.hp == 0 and "undying" in species.traits and not monster.risen:
        monster.risen = True
        mend(turn, place, max(1, species.hp // 3), f"{name} falls, and rises again")
    if monster.hp == 0:
        turn.tell("slain", f"{name} is slain.", who=place)
        if not monster.summoned:  # of which there could be no end
            boons.set_off(turn, "kill", place)
    if spell:  # cast from a safe distance
        return
    if "thorns" in species.traits:
        health.wound(turn, species.depth, species.name, f"{name} pricks you for {species.depth}.")
    if monster.hp == 0 and "explodes" in species.traits:
        amount = max(1, species.damage.roll(turn.run.dice))
        health.wound(turn, amount, species.name, f"{name} bursts, for {amount}.")


def mend(turn: Turn, place: int, amount: int, how: str) -> None:
    monster = turn.room.monsters[place]
    if (gained := min(amount, monster.species.hp - monster.hp)) > 0:
        monster.hp += gained
        turn.tell("heal", f"{how}: {gained} HP.", who=place, amount=gained, hp=monster.hp)
