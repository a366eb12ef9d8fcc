/** The twin of `siege/tuning.py`, which explains each number. */
import { TICKS_PER_SECOND } from "../tuning.ts";

export type Kind = keyof typeof BREEDS;
export type Upgrade = keyof typeof UPGRADES;

export const LAST_TICK = 30 * 60 * TICKS_PER_SECOND;
export const DEPTH = 1_000_000;
export const MOST_ENEMIES = 10;

export const FIRST_PACE = 100;
export const MOST_PACE = 20_000;
export const PRESSURE_TICKS = 39 * TICKS_PER_SECOND;
export const PACE_PERCENT_BY_DEPTH = [
  [(DEPTH * 12) / 100, 109],
  [(DEPTH * 30) / 100, 103],
  [DEPTH, 101],
] as const;
export const EMPTY_SKY_TICKS = 10;
export const REPEL_DEPTH = (DEPTH * 12) / 100;
export const BREATHER_TICKS = 100;

export const WAVE_LETTERS = 3;
export const WAVE_SECONDS = 24;
export const WAVE_OPENS_TICKS = 80;
export const FALL_TICKS = 570;
export const FALL_TICKS_A_WAVE = 30;
export const LEAST_FALL_TICKS = 60;

export const BREEDS = {
  drone: { band: 1, words: 1, fallPercent: 100, damagePercent: 120, firstWave: 1 },
  dart: { band: 0, words: 1, fallPercent: 48, damagePercent: 100, firstWave: 2 },
  splitter: { band: 1, words: 2, fallPercent: 100, damagePercent: 200, firstWave: 2 },
  tank: { band: 1, words: 3, fallPercent: 115, damagePercent: 300, firstWave: 3 },
  warden: { band: 1, words: 3, fallPercent: 120, damagePercent: 120, firstWave: 3 },
  gunship: { band: 2, words: 1, fallPercent: 190, damagePercent: 150, firstWave: 4 },
  shard: { band: 0, words: 2, fallPercent: 90, damagePercent: 60, firstWave: 0 },
  missile: { band: 0, words: 2, fallPercent: 45, damagePercent: 40, firstWave: 0 },
  boss: { band: 0, words: 2, fallPercent: 130, damagePercent: 500, firstWave: 0 },
};
export const DRONE_PERCENT = 45;
export const GENTLE_PACE = 250;
export const DRAWS = 12;

export const X_STRIDE = 300;
export const X_SCATTER = 200;
export const WING_X = 190;
export const ESCORT_LEAD = (DEPTH * 9) / 100;
export const FIRST_LAUNCH_TICKS = 45;
export const LAUNCH_TICKS = 100;
export const LAUNCH_LETTERS = 5;

export const BOSS_EVERY = 5;
export const PACE_A_BOSS_PHRASE = 450;
export const MOST_PHRASES = 5;
export const PHRASE_LETTERS = [12, 36] as const;
export const PACE_A_PHRASE_LETTER = 20;
export const PHRASE_LEEWAY = 5;
export const TAUNTS = [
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
];

export const COMBO_A_MULTIPLIER = 5;
export const MOST_MULTIPLIER = 5;
export const PACE_A_POINT = 50;

export const CHOICE_KEYS = "123";
export const CHOICE_GUARD_TICKS = 30;
export const UPGRADES = {
  repair: 0,
  stasis: 2,
  arc: 3,
  flak: 2,
  pulse: 0,
  overclock: 0,
  gyro: 0,
  shockwave: 3,
};
export const REPAIR_HP = 3_000;
export const ARC_EVERY_KILLS = [0, 9, 7, 5];
export const SHOCKWAVE_DEPTH = (DEPTH * 2) / 100;
export const SHOCKWAVE_LETTERS = 3;
export const OVERCLOCK_SCORE_PERCENT = 25;
export const OVERCLOCK_PACE_PERCENT = 106;
export const GYRO_SLIPS = 3;
