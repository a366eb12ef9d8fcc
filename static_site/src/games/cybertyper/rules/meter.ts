/** The twin of `meter.py`. */
import { MOST_WPM, WPM_AT_A_KEY_A_TICK } from "./tuning.ts";

const IN_A_LULL = -1;

export type Meter = ReturnType<typeof newMeter>;

export function newMeter() {
  return { characters: 0, ticks: 0, lulls: 0, lastKeyAt: IN_A_LULL };
}

export function noteKey(meter: Meter, tick: number): void {
  if (meter.lastKeyAt === IN_A_LULL) meter.lulls += 1;
  else meter.ticks += tick - meter.lastKeyAt;
  meter.lastKeyAt = tick;
}

export function noteLull(meter: Meter): void {
  meter.lastKeyAt = IN_A_LULL;
}

export function wpmTenths(meter: Meter, runTicks: number): number {
  const timed = Math.max(0, meter.characters - meter.lulls) * WPM_AT_A_KEY_A_TICK;
  if (timed < MOST_WPM * meter.ticks) return Math.floor((timed * 10) / meter.ticks);
  return Math.floor((meter.characters * WPM_AT_A_KEY_A_TICK * 10) / Math.max(1, runTicks));
}
