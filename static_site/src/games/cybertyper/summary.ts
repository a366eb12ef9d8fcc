import type { Run } from "./rules/state.ts";
import { TICKS_PER_SECOND } from "./rules/tuning.ts";

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
const CHART_POINTS = 40;
const SHORTEST_WINDOW_TICKS = 10 * TICKS_PER_SECOND;

export function wordsPerMinute(words: number, ticks: number): number {
  return ticks ? (words * TICKS_PER_MINUTE) / ticks : 0;
}

/** The share of entries that hit a word, or null before the first. */
export function accuracy({ hits, wrongEntries }: Run): number | null {
  return hits + wrongEntries ? hits / (hits + wrongEntries) : null;
}

export interface Speed {
  seconds: number;
  wpm: number;
}

/** The speed around evenly spaced moments, with nearer hits counting for more. */
export function speedOverTime(hitTicks: number[], ticks: number): Speed[] {
  const reach = Math.max(SHORTEST_WINDOW_TICKS / 2, ticks / CHART_POINTS);
  return Array.from({ length: CHART_POINTS + 1 }, (_, point) => {
    const tick = (ticks * point) / CHART_POINTS;
    const words = hitTicks.reduce(
      (sum, at) => sum + Math.max(0, 1 - Math.abs(at - tick) / reach),
      0,
    );
    // The weights form a triangle, of which the run's start and end may cut off the corners.
    const corner = (room: number) => Math.max(0, reach - room) ** 2 / (2 * reach);
    const span = reach - corner(tick) - corner(ticks - tick);
    return { seconds: tick / TICKS_PER_SECOND, wpm: wordsPerMinute(words, span) };
  });
}
