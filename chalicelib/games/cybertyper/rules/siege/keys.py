"""What a key does: the first letter locks on, and every letter fires."""

from chalicelib.games.cybertyper.rules.meter import note_key
from chalicelib.games.cybertyper.rules.siege import enemies, upgrades, waves
from chalicelib.games.cybertyper.rules.siege.state import (
    Enemy,
    Event,
    Siege,
    let_go,
    multiplier,
    quicken,
    remove,
    target,
)
from chalicelib.games.cybertyper.rules.siege.tuning import (
    CHOICE_GUARD_TICKS,
    CHOICE_KEYS,
    OVERCLOCK_SCORE_PERCENT,
    PACE_A_POINT,
    PACE_PERCENT_BY_DEPTH,
)
from chalicelib.games.cybertyper.rules.tuning import BACKSPACE, ENTER, MAX_KEYS


def press(run: Siege, key: str) -> list[Event]:
    if run.over:
        return []
    run.keys += 1
    run.over = run.keys >= MAX_KEYS
    if run.offer:
        return _choose(run, key)
    if not run.enemies:
        return []
    note_key(run.meter, run.tick)
    if key == BACKSPACE and run.strays:
        run.strays -= 1
    elif key == BACKSPACE and len(run.typed) > 1:
        run.typed = run.typed[:-1]
    elif key in (BACKSPACE, ENTER):
        let_go(run)
    else:
        return _type(run, key)
    return []


def _choose(run: Siege, key: str) -> list[Event]:
    if key not in CHOICE_KEYS or run.tick < run.offered_at + CHOICE_GUARD_TICKS:
        return []
    upgrades.take(run, run.offer[CHOICE_KEYS.index(key)])
    return [waves.open_wave(run)]


def _type(run: Siege, letter: str) -> list[Event]:
    begun = [enemy for enemy in run.enemies if enemy.text.startswith(run.typed + letter)]
    # The lock passes to another word only if that begins alike, as in a list of a few words.
    if open_to_fire := [enemy for enemy in begun if not enemy.warden]:
        enemy = max(open_to_fire, key=lambda enemy: (enemy.id == run.locked, enemy.depth))
        events = [] if enemy.id == run.locked else [Event("lock", enemy)]
        run.locked, run.typed = enemy.id, run.typed + letter
        return events + _shoot(run, enemy, letter, finished=run.typed == enemy.text)
    for enemy in run.enemies:
        if enemy.kind == "missile" and enemy.text == letter:  # shot down in mid-word
            return _shoot(run, enemy, letter, finished=True)
    if begun:
        return [Event("deflect", begun[0])]
    # A space after a word is a habit, and no slip.
    return [] if letter == " " and not run.typed else [_slip(run)]


def _slip(run: Siege) -> Event:
    run.slips += 1
    run.strays += 1
    if run.slips_forgiven:
        run.slips_forgiven -= 1
    else:
        run.combo //= 2
    enemy = target(run)
    return Event("slip", enemy, enemy.text[len(run.typed)] if enemy else "")


def _shoot(run: Siege, enemy: Enemy, letter: str, *, finished: bool) -> list[Event]:
    run.shots += 1
    run.strays = 0
    return [Event("shot", enemy, letter), *(_finish(run, enemy) if finished else [])]


def _finish(run: Siege, enemy: Enemy) -> list[Event]:
    word = enemy.text
    run.meter.characters += len(word)
    run.combo += 1
    run.max_combo = max(run.max_combo, run.combo)
    percent = 100 + OVERCLOCK_SCORE_PERCENT * run.upgrades.count("overclock")
    points = len(word) * (run.pace // PACE_A_POINT) * multiplier(run) * percent // 100
    run.score += points
    if enemy.armour:
        let_go(run)
        enemies.crack(run, enemy)
        return [Event("crack", enemy, word, points)]
    remove(run, enemy)
    events = [Event("kill", enemy, word, points)]
    if enemy.kind != "missile":
        run.kills += 1
        events += upgrades.after_kill(run, word)
    if enemy.kind == "splitter":
        events += enemies.split(run, enemy)
    if not run.enemies:
        quicken(run, next(gain for depth, gain in PACE_PERCENT_BY_DEPTH if enemy.depth < depth))
        waves.note_empty_sky(run)
    return events
