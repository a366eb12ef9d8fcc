"""What a key does. Keys arrive in lower case, without the spaces around a word."""

from chalicelib.games.cybertyper.rules.meter import note_key, note_lull
from chalicelib.games.cybertyper.rules.state import Event, Run, Word, target
from chalicelib.games.cybertyper.rules.tuning import (
    BACKSPACE,
    BULLET_TICKS,
    ENTER,
    FEVER_EVERY_COMBO,
    FEVER_TICKS,
    FULL_HP,
    HEAL_PERCENT_OF_LOST,
    MAX_KEYS,
    MAX_TYPED,
)


def press(run: Run, key: str) -> list[Event]:
    if run.over:
        return []
    run.keys += 1
    run.over = run.keys >= MAX_KEYS
    if run.falling:
        note_key(run.meter, run.tick)
    if key == ENTER:
        return _enter(run)
    if key == BACKSPACE:
        run.typed = run.typed[:-1]
        return []
    return _type(run, key)


def _type(run: Run, letter: str) -> list[Event]:
    due, aimed_at = len(run.typed), target(run)
    if due >= MAX_TYPED and not aimed_at:
        return []
    run.typed += letter
    if aimed_at and due < len(aimed_at.text) and not target(run):
        return [Event("slip", aimed_at, due)]
    return []


def _enter(run: Run) -> list[Event]:
    entry, run.typed = run.typed, ""
    if not entry:
        return []
    for word in run.falling:
        if word.text == entry:
            return _hit(run, word)
    run.wrong_entries += 1
    return [Event("wrong")]


def _hit(run: Run, word: Word) -> list[Event]:
    run.falling.remove(word)
    word.bursts_at = run.tick + BULLET_TICKS
    run.shot.append(word)
    run.meter.characters += len(word.text) + 1
    if not run.falling:
        note_lull(run.meter)
    run.hits += 1
    run.combo += 1
    run.max_combo = max(run.max_combo, run.combo)
    gained = word.points * 2 + run.combo * run.level.multiplier_halves
    run.score_halves += gained
    events = [Event("hit", word, gained)]
    if run.combo % FEVER_EVERY_COMBO == 0:
        run.hp += (FULL_HP - run.hp) * HEAL_PERCENT_OF_LOST // 100
        run.fever_left = FEVER_TICKS
        events.append(Event("fever"))
    return events
