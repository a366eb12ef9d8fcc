from typing import NamedTuple

TICKS_PER_SECOND = 60
MAX_TICKS = 60 * 60 * TICKS_PER_SECOND
# Keeps the longest log under the size limit of a request.
MAX_KEYS = 80_000
# A log holds at most the spare keys and this many for each tick: four times a held key's rate.
KEYS_PER_TICK = 2
# An edit at the start of a full field is 64 keys at once, and deleting it from there is 1,024.
SPARE_KEYS = 1_000
# An entry stops at this length, unless it is the start of a longer phrase.
MAX_TYPED = 32

# A standard word is five characters.
WPM_AT_A_KEY_A_TICK = 60 * TICKS_PER_SECOND // 5
MOST_WPM = 300

# With 120 steps to a pixel, every speed is a whole number of steps a tick, even when halved.
STEPS_PER_PX = 120
FALL_STEPS = 600 * STEPS_PER_PX
# A word's x runs from 0, against the left edge, to this, against the right, on any screen.
X_RANGE = 1000
BULLET_TICKS = 12

# HP is in hundredths of a percent.
FULL_HP = 10_000
HEAL_PERCENT_OF_LOST = 5
FEVER_EVERY_COMBO = 20
FEVER_TICKS = 5 * TICKS_PER_SECOND

WAVE_TICKS = 20 * TICKS_PER_SECOND
WAVE_SPEED_UP_PERCENT = 115

# Sprint and Siege play the first of a run's words, which are all fetched before it starts.
DECK_SIZE = 400
# The first key takes no time, so a shorter stretch would give a wild speed.
SPRINT_LEAST_TIMED_TICKS = 2 * TICKS_PER_SECOND
SPRINT_SPARE_LETTERS = 8

ENTER = "\n"
BACKSPACE = "\b"


class Level(NamedTuple):
    spawn_ticks: int
    px_per_second: int
    multiplier_halves: int


LEVELS = {
    1: Level(spawn_ticks=120, px_per_second=50, multiplier_halves=2),
    2: Level(spawn_ticks=90, px_per_second=80, multiplier_halves=3),
    3: Level(spawn_ticks=60, px_per_second=120, multiplier_halves=4),
}
