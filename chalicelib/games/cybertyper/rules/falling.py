"""What a tick does in Classic, Overdrive and Practice."""

from chalicelib.games.cybertyper.rules.meter import note_lull
from chalicelib.games.cybertyper.rules.state import Event, Run, Word, WordSource, target
from chalicelib.games.cybertyper.rules.tuning import (
    FALL_STEPS,
    MAX_TICKS,
    STEPS_PER_PX,
    TICKS_PER_SECOND,
    WAVE_SPEED_UP_PERCENT,
    WAVE_TICKS,
    X_RANGE,
)


def advance(run: Run, word_at: WordSource) -> list[Event]:
    events: list[Event] = []
    if run.over:
        return events
    run.tick += 1
    run.fallen += steps_per_tick(run)
    if run.fever_left:
        run.fever_left -= 1
    while run.shot and run.shot[0].bursts_at <= run.tick:
        events.append(Event("burst", run.shot.pop(0)))
    while run.falling and run.fallen - run.falling[0].dropped_at >= FALL_STEPS:
        events.append(_land(run))
    if run.hp == 0 or run.tick >= MAX_TICKS:
        run.over = True
        return events
    if run.overdrive and run.tick % WAVE_TICKS == 0:
        run.wave += 1
        run.pace_percent = run.pace_percent * WAVE_SPEED_UP_PERCENT // 100
        events.append(Event("wave"))
    run.spawn_in -= 1
    if run.spawn_in <= 0:
        run.spawn_in = run.level.spawn_ticks * 100 // run.pace_percent
        events += _spawn(run, word_at)
    return events


def steps_per_tick(run: Run) -> int:
    px_per_second = run.level.px_per_second * run.pace_percent // 100
    steps = px_per_second * STEPS_PER_PX // TICKS_PER_SECOND
    return steps // 2 if run.fever_left else steps


def _land(run: Run) -> Event:
    word = run.falling.pop(0)
    run.hp = max(0, run.hp - run.rules.landing_damage)
    run.combo = 0
    if not run.falling:
        note_lull(run.meter)
    # Letters meant for the lost word would spoil the next one, unless they fit another.
    if run.typed.startswith(word.text[0]) and not target(run):
        run.typed = ""
    return Event("land", word)


def _spawn(run: Run, word_at: WordSource) -> list[Event]:
    on_screen = [word.text for word in run.falling + run.shot]
    # Only a very short word list can have every one of these tries on screen already.
    for _ in range(len(on_screen) + 1):
        text, points = word_at(run.next_word)
        run.next_word += 1
        if text not in on_screen:
            word = Word(text, points, run.dice.below(X_RANGE + 1), dropped_at=run.fallen)
            run.falling.append(word)
            return [Event("spawn", word)]
    return []
