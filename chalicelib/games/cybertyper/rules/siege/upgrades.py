"""The choice between waves, and what upgrades do by themselves."""

from chalicelib.games.cybertyper.rules.siege.state import Event, Siege, push_back, quicken, remove
from chalicelib.games.cybertyper.rules.siege.tuning import (
    ARC_EVERY_KILLS,
    CHOICE_KEYS,
    OVERCLOCK_PACE_PERCENT,
    REPAIR_HP,
    SHOCKWAVE_DEPTH,
    SHOCKWAVE_LETTERS,
    UPGRADES,
    Upgrade,
)
from chalicelib.games.cybertyper.rules.tuning import FULL_HP


def make_offer(run: Siege) -> Event:
    pool = [each for each in UPGRADES if _is_of_use(run, each)]
    run.offer = [pool.pop(run.dice.below(len(pool))) for _ in CHOICE_KEYS]
    run.offered_at = run.tick
    return Event("cleared")


def take(run: Siege, upgrade: Upgrade) -> None:
    run.offer = []
    run.upgrades.append(upgrade)
    if upgrade == "repair":
        run.hp = min(FULL_HP, run.hp + REPAIR_HP)
    elif upgrade == "pulse":
        run.pulses += 1
    elif upgrade == "overclock":
        quicken(run, OVERCLOCK_PACE_PERCENT)


def after_kill(run: Siege, word: str) -> list[Event]:
    """Push the others back with a shockwave, and let an arc jump to the lowest that is no boss."""
    if len(word) >= SHOCKWAVE_LETTERS:
        push_back(run, SHOCKWAVE_DEPTH * run.upgrades.count("shockwave"))
    every = ARC_EVERY_KILLS[run.upgrades.count("arc")]
    others = [enemy for enemy in run.enemies if enemy.kind != "boss"]
    if not every or run.kills % every or not others:
        return []
    lowest = max(others, key=lambda enemy: enemy.depth)
    remove(run, lowest)
    return [Event("zap", lowest)]


def fire_pulse(run: Siege) -> list[Event]:
    run.pulses -= 1
    wiped = [enemy for enemy in run.enemies if enemy.kind != "boss"]
    for enemy in wiped:
        remove(run, enemy)
    return [Event("pulse"), *(Event("zap", enemy) for enemy in wiped)]


def _is_of_use(run: Siege, upgrade: Upgrade) -> bool:
    if upgrade == "repair":
        return run.hp < FULL_HP
    return not UPGRADES[upgrade] or run.upgrades.count(upgrade) < UPGRADES[upgrade]
