/** The figures and curves of a result. */
import { TICKS_PER_SECOND, WPM_AT_A_KEY_A_TICK } from "./rules/tuning.ts";

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
const CHART_POINTS = 40;
const SHORTEST_WINDOW_TICKS = 10 * TICKS_PER_SECOND;
const KEYS_A_STRETCH = 5;

/** Classic's own figure, in which a word is a word whatever its length. */
export function wordsPerMinute(words: number, ticks: number): number {
  return ticks ? (words * TICKS_PER_MINUTE) / ticks : 0;
}

export function standardWpm(characters: number, ticks: number): number {
  return ticks ? (characters * WPM_AT_A_KEY_A_TICK) / ticks : 0;
}

/** The twin of `accuracy.py`, rounded as it is, so that a result shows what Progress will. */
export function shareRight(right: number, wrong: number): number | null {
  return right + wrong ? Number((right / (right + wrong)).toFixed(4)) : null;
}

export interface Speed {
  seconds: number;
  wpm: number;
}

/** The speed around evenly spaced moments, with nearer hits counting for more. */
export function speedOverTime(hitTicks: number[], ticks: number, rate = wordsPerMinute): Speed[] {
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
    return { seconds: tick / TICKS_PER_SECOND, wpm: rate(words, span) };
  });
}

/** How many of these ticks fall in each of the first seconds. */
export function countBySecond(ticks: number[], seconds: number): number[] {
  const counts = Array<number>(seconds).fill(0);
  for (const second of ticks.map((tick) => Math.floor(tick / TICKS_PER_SECOND))) {
    if (second < seconds) counts[second] = (counts[second] ?? 0) + 1;
  }
  return counts;
}

/** 1 if every five keys took as long as the others, less their spread as a share of their mean. */
export function consistency(strokeTicks: number[]): number | null {
  const marks = strokeTicks.filter((_, index) => index % KEYS_A_STRETCH === 0);
  const times = marks.slice(1).map((tick, index) => tick - (marks[index] ?? 0));
  const meanOf = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length;
  const mean = meanOf(times);
  if (times.length < 2 || !mean) return null;
  return Math.max(0, 1 - Math.sqrt(meanOf(times.map((time) => (time - mean) ** 2))) / mean);
}
