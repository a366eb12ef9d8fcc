/** A reign's milestones, laid along a line of time on which long lulls are drawn short. */
import type { Schemas } from "../../kit/api.ts";

export type Milestone = Schemas["Milestone"];

const MINUTE = 60_000;
/** Longer than any adventure, so that a watched reign has no lull. */
const SHORTEST_LULL_MS = 45 * MINUTE;
const WIDEST_LULL = 0.05;
const MOST_FOR_LULLS = 0.25;
const TICK_STEPS_MS = [1, 5, 15, 30, 60, 120, 360, 720].map((minutes) => minutes * MINUTE);

/** `after` is in milliseconds since the reign began, and `x` runs from 0 to 1. */
export interface Point extends Milestone {
  after: number;
  x: number;
}

export interface Timeline {
  points: Point[];
  lulls: [from: Point, to: Point][];
}

export function timelineOf(milestones: Milestone[]): Timeline {
  const times = milestones.map(({ at }) => Date.parse(at));
  const gaps = times.map((time, index) => Math.max(0, time - (times[index - 1] ?? time)));
  const isLull = (gap = 0) => gap >= SHORTEST_LULL_MS;
  const count = gaps.filter(isLull).length;
  const busy = gaps.reduce((sum, gap) => sum + (isLull(gap) ? 0 : gap), 0);
  const lullWidth = busy ? Math.min(WIDEST_LULL, MOST_FOR_LULLS / count) : 1 / count;

  let [x, after] = [0, 0];
  const points = milestones.map((milestone, index) => {
    const gap = gaps[index] ?? 0;
    if (gap) x += isLull(gap) ? lullWidth : (gap / busy) * (1 - count * lullWidth);
    after += gap;
    return { ...milestone, after, x };
  });
  const lulls = points.flatMap((to, index): Timeline["lulls"] =>
    isLull(gaps[index]) ? [[points[index - 1] ?? to, to]] : [],
  );
  return { points, lulls };
}

type Tick = Pick<Point, "after" | "x">;

/** Where the axis is marked, at least `apart`: at round times, or if it has lulls, as they end. */
export function ticksOf({ points, lulls }: Timeline, apart: number): Tick[] {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last?.after) return [];
  const step = TICK_STEPS_MS.find((each) => each >= last.after * apart) ?? last.after;
  const round = (index: number) => ({ after: index * step, x: (index * step) / last.after });
  const wanted: Tick[] = lulls.length
    ? lulls.map(([, to]) => to)
    : Array.from({ length: Math.ceil(last.after / step) }, (_, index) => round(index));
  const ticks: Tick[] = [first];
  for (const tick of wanted) {
    // The last label lies wholly to the left of its mark.
    const clear = tick.x - (ticks.at(-1)?.x ?? 0) >= apart && 1 - tick.x >= apart * 1.25;
    if (clear) ticks.push(tick);
  }
  const end = lengthOfTime(last.after);
  return [...ticks.filter(({ after }) => lengthOfTime(after) !== end), last];
}

/** The time in one land. Its `points` include the one that opened it. */
export interface Chapter {
  land: string;
  points: Point[];
  from: Point;
  to: Point;
}

export function chaptersOf(points: Point[], firstLand: string): Chapter[] {
  const starts = points.flatMap(({ kind }, index) => (kind === "level" || !index ? [index] : []));
  return starts.flatMap((start, number) => {
    const end = starts[number + 1];
    const [from, to] = [points[start], points.at(end ?? -1)];
    if (!from || !to) return [];
    const land = from.kind === "level" ? from.title : firstLand;
    return [{ land, points: points.slice(start, end), from, to }];
  });
}

/** 45 min; 1 h 30 min; 3 d 4 h */
export function lengthOfTime(ms: number): string {
  const minutes = Math.round(ms / MINUTE);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const parts = [
    days && `${days} d`,
    hours && `${hours} h`,
    !days && minutes % 60 && `${minutes % 60} min`,
  ];
  return parts.filter(Boolean).join(" ") || "0 min";
}
