"""Playing out, in one move, a fight whose outcome is no longer in doubt."""

from chalicelib.games.dungeon.rules import blows, combat, intents, sheet, traits
from chalicelib.games.dungeon.rules.state import Monster, Turn

MOST_ROUNDS_EXPECTED = 5
MOST_ROUNDS = 12
MOST_COST_PERCENT = 30
"""Of the HP that the hero has left."""


def expected_cost(turn: Turn) -> int | None:
    """Return the HP that playing the fight out should cost, or None while it is in doubt."""
    rounds = cost = 0.0
    for _, monster in _by_urgency(turn):
        if monster.intent in ("steal", "run", "summon", "heal"):  # which are worth a decision
            return None
        rounds += _rounds_to_kill(turn, monster)
        cost += rounds * _threat(turn, monster)
    cheap = cost * 100 <= turn.hero.hp * MOST_COST_PERCENT
    if not cheap or rounds > MOST_ROUNDS_EXPECTED or not _is_safe(turn):
        return None
    # The margin above is a round: no monster strikes back in the round that kills it.
    return round(cost - sum(_threat(turn, monster) for monster in turn.foes.values()))


def may_lose_a_foe(turn: Turn) -> bool:
    """Return whether a monster could run away, which playing the fight out does not stop for."""
    return any(
        "run" in intents.current_pattern(monster) and not monster.species.guardian
        for monster in turn.foes.values()
    )


def play_out(turn: Turn) -> None:
    """Attack, and defend against smashes, but stop before any round that could be the last."""
    for _ in range(MOST_ROUNDS):
        if any(monster.intent == "smash" for monster in turn.foes.values()):
            combat.defend(turn)
        else:
            combat.attack(turn, _by_urgency(turn)[0][0])
        if turn.run.phase != "combat" or turn.run.status != "active":
            return
        if not _is_safe(turn):
            break
    turn.tell("note", "This is harder than it looked. You take stock.")


def _is_safe(turn: Turn) -> bool:
    """Return whether the hero survives the next round, however the dice fall."""
    foes = turn.foes.values()
    defending = any(monster.intent == "smash" for monster in foes)
    worst = intents.incoming(turn, defending=defending) + turn.run.depth  # poison's sting
    for species in (monster.species for monster in foes):
        worst += species.depth * ("thorns" in species.traits)
        worst += max(1, species.damage.highest) * ("explodes" in species.traits)
    prices = (each for boon in turn.hero.boons for each in boon.reactions if each.do == "hurt")
    return turn.hero.hp > worst + sum(abs(each.amount) for each in prices) * 2 * len(foes)


def _by_urgency(turn: Turn) -> list[tuple[int, Monster]]:
    """Return the monsters, with the one first whose death spares the hero most."""
    return sorted(
        turn.foes.items(),
        key=lambda foe: (foe[1].intent != "run", foe[1].hp / _threat(turn, foe[1])),
    )


def _rounds_to_kill(turn: Turn, monster: Monster) -> float:
    blow = sheet.damage(turn.hero).mean / (2 if traits.halves(monster, spell=False) else 1)
    rising = "undying" in monster.species.traits and not monster.risen
    return (-(-monster.hp // max(1, blow)) + rising) / blows.chance_to_hit(turn, monster)


def _threat(turn: Turn, monster: Monster) -> float:
    """Return the damage to expect from a monster in each round."""
    chance = sheet.chance(traits.accuracy(turn, monster), sheet.armour_class(turn.hero))
    blow = intents.blow_damage(turn.hero, round(traits.damage(monster).mean), smash=False)
    return chance * blow * (2 if "flurry" in intents.current_pattern(monster) else 1)
