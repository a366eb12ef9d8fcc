/** The twin of `tuning.py`, which is the reference and says why each number is what it is. */

export const TICKS_PER_SECOND = 60;
export const MAX_TICKS = 60 * 60 * TICKS_PER_SECOND;
export const MAX_KEYS = 80_000;
export const KEYS_PER_TICK = 2;
export const SPARE_KEYS = 1_000;
export const MAX_TYPED = 32;

export const WPM_AT_A_KEY_A_TICK = (60 * TICKS_PER_SECOND) / 5;
export const MOST_WPM = 300;

export const STEPS_PER_PX = 120;
export const FALL_STEPS = 600 * STEPS_PER_PX;
export const X_RANGE = 1000;
export const BULLET_TICKS = 12;

export const FULL_HP = 10_000;
export const HEAL_PERCENT_OF_LOST = 5;
export const FEVER_EVERY_COMBO = 20;
export const FEVER_TICKS = 5 * TICKS_PER_SECOND;

export const WAVE_TICKS = 20 * TICKS_PER_SECOND;
export const WAVE_SPEED_UP_PERCENT = 115;

export const DECK_SIZE = 400;
export const SPRINT_LEAST_TIMED_TICKS = 2 * TICKS_PER_SECOND;
export const SPRINT_SPARE_LETTERS = 8;

export const ENTER = "\n";
export const BACKSPACE = "\b";

export interface Level {
  spawnTicks: number;
  pxPerSecond: number;
  multiplierHalves: number;
}

export type LevelNumber = 1 | 2 | 3;

export const LEVELS: Record<LevelNumber, Level> = {
  1: { spawnTicks: 120, pxPerSecond: 50, multiplierHalves: 2 },
  2: { spawnTicks: 90, pxPerSecond: 80, multiplierHalves: 3 },
  3: { spawnTicks: 60, pxPerSecond: 120, multiplierHalves: 4 },
};
