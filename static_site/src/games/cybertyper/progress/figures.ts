/** What the progress page makes of the server's reply. */
import type { Schemas } from "../../../kit/api.ts";
import { dateAndTime, plural } from "../../../kit/format.ts";

export type Progress = Schemas["TypingProgress"];
export type Measure = "wpm" | "accuracy";

export interface Moment {
  /** For the chart's axis. */
  when: string;
  about: string;
  wpm: number | null;
  accuracy: number | null;
}

export const RUNS_AVERAGED = 10;

/** 45 s, 12 min, 3 h 5 min */
export function duration(seconds: number): string {
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`;
}

const shortDate = (moment: string, timeZone?: string) =>
  new Date(moment).toLocaleDateString(undefined, { day: "numeric", month: "short", timeZone });

export const byRun = ({ runs }: Progress): Moment[] =>
  runs.map(({ at, mode, wpm, accuracy }) => ({
    when: shortDate(at),
    about: `${mode.charAt(0).toUpperCase()}${mode.slice(1)}, ${dateAndTime(at)}`,
    wpm,
    accuracy,
  }));

export const byDay = ({ days }: Progress): Moment[] =>
  days.map(({ day, runs, seconds, wpm, accuracy }) => ({
    when: shortDate(day, "UTC"),
    about: `${shortDate(day, "UTC")}: ${plural(runs, "run")}, ${duration(seconds)}`,
    wpm,
    accuracy,
  }));

const mean = (values: number[]) =>
  values.length ? values.reduce((sum, value) => sum + value) / values.length : null;

/** The mean of the latest runs that have this measure, and how far it is above those before. */
export function lately({ runs }: Progress, measure: Measure) {
  const values = runs.flatMap((run) => run[measure] ?? []);
  const now = mean(values.slice(-RUNS_AVERAGED));
  const before = mean(values.slice(-2 * RUNS_AVERAGED, -RUNS_AVERAGED));
  return { now, change: now === null || before === null ? null : now - before };
}
