/** The arithmetic and the words behind the Overview's charts. */
import type { Schemas } from "../../../kit/api.ts";
import { figure } from "../../../kit/format.ts";

export type Day = Schemas["DayFigures"];

const DATE = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/** Mar 7 */
export const dayName = (day: string) => DATE.format(new Date(day));

/** 12.5K */
export const compact = (value: number) => COMPACT.format(value);

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** 1.2 GB */
export function bytes(count: number): string {
  if (count >= 1e9) return `${figure(count / 1e9)} GB`;
  return count >= 1e6 ? `${figure(count / 1e6)} MB` : `${figure(count / 1e3)} kB`;
}

/** Returns a top for an axis: at least `most`, and round when halved too. */
export function roundTop(most: number, least: number): number {
  const wanted = Math.max(most, least);
  const unit = 10 ** Math.floor(Math.log10(wanted));
  const steps = wanted < 10 && least >= 1 ? [2, 4, 6, 8] : [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8];
  return unit * (steps.find((step) => step * unit >= wanted) ?? 10);
}

/** Returns the share of these days' new players who came back, over the days that can tell. */
export function returnRate(days: Day[], after: "back_after_1" | "back_after_7"): number | null {
  const known = days.filter((day) => day[after] !== null);
  const newcomers = sum(known.map((day) => day.new_players));
  return newcomers ? sum(known.map((day) => day[after] ?? 0)) / newcomers : null;
}
