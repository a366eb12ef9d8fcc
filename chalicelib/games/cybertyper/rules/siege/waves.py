"""How a siege begins, and what a tick does."""

from collections.abc import Sequence

from chalicelib.dice import Dice
from chalicelib.games.cybertyper.rules.meter import note_lull
from chalicelib.games.cybertyper.rules.siege import enemies, upgrades, words
from chalicelib.games.cybertyper.rules.siege.state import (
    Enemy,
    Event,
    Siege,
    push_back,
    quicken,
    remove,
)
from chalicelib.games.cybertyper.rules.siege.tuning import (
    BOSS_EVERY,
    BREATHER_TICKS,
    BREEDS,
    DEPTH,
    DRONE_PERCENT,
    EMPTY_SKY_TICKS,
    GYRO_SLIPS,
    LAST_TICK,
    MOST_ENEMIES,
    PRESSURE_TICKS,
    REPEL_DEPTH,
    WAVE_LETTERS,
    WAVE_OPENS_TICKS,
    WAVE_SECONDS,
    Kind,
)
from chalicelib.games.cybertyper.rules.versions import Rules

PACE_FOR_A_LETTER_A_SECOND = 120


def new_siege(deck: Sequence[str], dice: Dice, rules: Rules, *, taunting: bool) -> Siege:
    """Return a siege at its first wave. Without `taunting`, a boss's phrases are deck words."""
    by_length = sorted(dict.fromkeys(deck), key=len)
    run = Siege(by_length, words.taunts_for(deck) if taunting else [], dice, rules)
    open_wave(run)
    return run


def open_wave(run: Siege) -> Event:
    quicken(run, 100 + run.fought**2 // PRESSURE_TICKS**2)
    run.wave += 1
    run.letters_left = WAVE_LETTERS + WAVE_SECONDS * run.pace // PACE_FOR_A_LETTER_A_SECOND
    run.debuts = [kind for kind, breed in BREEDS.items() if breed.first_wave == run.wave]
    if run.wave % BOSS_EVERY == 0:
        run.letters_left, run.debuts = 0, ["boss"]
    run.spawn_in = WAVE_OPENS_TICKS
    run.slips_forgiven = GYRO_SLIPS * run.upgrades.count("gyro")
    return Event("wave")


def advance(run: Siege) -> list[Event]:
    events: list[Event] = []
    if run.over:
        return events
    run.tick += 1
    run.fought += not run.offer
    for enemy in list(run.enemies):
        events += _fly(run, enemy)
    while landed := next((enemy for enemy in run.enemies if enemy.depth >= DEPTH), None):
        events += _land(run, landed)
    run.over = run.hp == 0 or run.tick >= LAST_TICK
    if not run.over and not run.offer:
        events += _reinforce(run)
    return events


def note_empty_sky(run: Siege) -> None:
    """Nobody is kept waiting for a word."""
    note_lull(run.meter)
    run.spawn_in = min(run.spawn_in, EMPTY_SKY_TICKS)


def _fly(run: Siege, enemy: Enemy) -> list[Event]:
    held = enemy.id == run.locked
    enemy.depth += enemy.speed // (1 + run.upgrades.count("stasis")) if held else enemy.speed
    if enemy.launch_in:
        enemy.launch_in -= 1
        if enemy.launch_in == 0:
            return enemies.launch(run, enemy)
    return []


def _land(run: Siege, enemy: Enemy) -> list[Event]:
    if run.pulses and enemy.kind not in ("missile", "boss"):
        events = upgrades.fire_pulse(run)
    else:
        remove(run, enemy)
        damage = run.rules.landing_damage * BREEDS[enemy.kind].damage_percent // 100
        run.hp, run.combo = max(0, run.hp - damage), 0
        run.spawn_in += BREATHER_TICKS
        push_back(run, REPEL_DEPTH)
        events = [Event("land", enemy)]
    if not run.enemies:
        note_empty_sky(run)
    return events


def _reinforce(run: Siege) -> list[Event]:
    if run.letters_left <= 0 and not run.debuts:
        return [] if run.enemies else [upgrades.make_offer(run)]
    run.spawn_in = max(0, run.spawn_in - 1)
    if run.spawn_in or len(run.enemies) >= MOST_ENEMIES:
        return []
    return enemies.send_in(run, run.debuts.pop(0) if run.debuts else _any_kind(run))


def _any_kind(run: Siege) -> Kind:
    if run.dice.below(100) < DRONE_PERCENT:
        return "drone"
    met = [kind for kind, breed in BREEDS.items() if 0 < breed.first_wave <= run.wave]
    return met[run.dice.below(len(met))]
