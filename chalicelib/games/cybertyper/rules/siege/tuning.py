from typing import Literal, NamedTuple

from chalicelib.games.cybertyper.rules.tuning import TICKS_PER_SECOND

Kind = Literal[
    "drone", "dart", "splitter", "shard", "tank", "warden", "gunship", "missile", "boss"
]  # fmt: skip
Upgrade = Literal["repair", "stasis", "arc", "flak", "pulse", "overclock", "gyro", "shockwave"]

LAST_TICK = 30 * 60 * TICKS_PER_SECOND
# An enemy's depth runs from 0 to this, where it hits the shield.
DEPTH = 1_000_000
MOST_ENEMIES = 10

# The pace is how fast letters arrive, in tenths of a standard WPM.
FIRST_PACE = 100
MOST_PACE = 20_000
# A wave raises it by a percentage: the square of how many of these the fighting has lasted.
PRESSURE_TICKS = 39 * TICKS_PER_SECOND
# Emptying the sky raises the pace: by how much, if the last enemy had fallen less than how far.
PACE_PERCENT_BY_DEPTH = ((DEPTH * 12 // 100, 109), (DEPTH * 30 // 100, 103), (DEPTH, 101))
EMPTY_SKY_TICKS = 10
# A hit on the shield throws the others back and puts off the next, so that one bad moment does
# not end the run.
REPEL_DEPTH, BREATHER_TICKS = DEPTH * 12 // 100, 100

# A wave has these letters, and those that arrive at its first pace in these seconds.
WAVE_LETTERS = 3
WAVE_SECONDS = 24
WAVE_OPENS_TICKS = 80
# A fall takes twice the time of its letters at the pace, and this, which shrinks with each wave.
FALL_TICKS, FALL_TICKS_A_WAVE, LEAST_FALL_TICKS = 570, 30, 60


class Breed(NamedTuple):
    band: int
    """The third of the deck that its words come from, shortest first."""
    words: int
    """How many must be typed to be rid of it and all that it brings."""
    fall_percent: int
    damage_percent: int
    first_wave: int = 0
    """The wave that it opens, and from which it may be drawn. With 0, another enemy brings it."""


BREEDS: dict[Kind, Breed] = {
    "drone": Breed(band=1, words=1, fall_percent=100, damage_percent=120, first_wave=1),
    "dart": Breed(band=0, words=1, fall_percent=48, damage_percent=100, first_wave=2),
    "splitter": Breed(band=1, words=2, fall_percent=100, damage_percent=200, first_wave=2),
    "tank": Breed(band=1, words=3, fall_percent=115, damage_percent=300, first_wave=3),
    "warden": Breed(band=1, words=3, fall_percent=120, damage_percent=120, first_wave=3),
    "gunship": Breed(band=2, words=1, fall_percent=190, damage_percent=150, first_wave=4),
    "shard": Breed(band=0, words=2, fall_percent=90, damage_percent=60),
    "missile": Breed(band=0, words=2, fall_percent=45, damage_percent=40),
    "boss": Breed(band=0, words=2, fall_percent=130, damage_percent=500),
}
DRONE_PERCENT = 45
# Below this pace, drones carry the shortest words.
GENTLE_PACE = 250
# How many words are tried for one whose first letter is not on screen.
DRAWS = 12

X_STRIDE, X_SCATTER = 300, 200
WING_X = 190
ESCORT_LEAD = DEPTH * 9 // 100
FIRST_LAUNCH_TICKS = 45
LAUNCH_TICKS, LAUNCH_LETTERS = 100, 5

BOSS_EVERY = 5
PACE_A_BOSS_PHRASE, MOST_PHRASES = 450, 5
# A phrase grows with the pace between these lengths, give or take the leeway.
PHRASE_LETTERS, PACE_A_PHRASE_LETTER, PHRASE_LEEWAY = (12, 36), 20, 5
TAUNTS = (
    "lights out",
    "give up now",
    "i see you",
    "access denied",
    "you type too slow",
    "this city is mine",
    "no backup is coming",
    "your shield is a rumor",
    "i have read your logs",
    "every key leads to me",
    "the night belongs to us",
    "i never make a typo",
    "your firewall is made of paper",
    "we are the noise in the wires",
    "not even backspace can save you",
    "i counted all of your mistakes",
    "the sun will set and stay down",
    "ten fingers against a thousand ships",
    "i was built from forgotten passwords",
    "your little turret makes me laugh",
)

COMBO_A_MULTIPLIER, MOST_MULTIPLIER = 5, 5
PACE_A_POINT = 50

CHOICE_KEYS = "123"
# A digit that was meant for the last word chooses nothing.
CHOICE_GUARD_TICKS = 30
# How often each can be taken. With 0, there is no limit.
UPGRADES: dict[Upgrade, int] = {
    "repair": 0,
    "stasis": 2,
    "arc": 3,
    "flak": 2,
    "pulse": 0,
    "overclock": 0,
    "gyro": 0,
    "shockwave": 3,
}
REPAIR_HP = 3_000
ARC_EVERY_KILLS = (0, 9, 7, 5)
# Shorter words could be typed fast enough to hold the fleet off for ever.
SHOCKWAVE_DEPTH, SHOCKWAVE_LETTERS = DEPTH * 2 // 100, 3
OVERCLOCK_SCORE_PERCENT, OVERCLOCK_PACE_PERCENT = 25, 106
GYRO_SLIPS = 3
