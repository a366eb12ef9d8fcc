import { raceTime } from "../../kit/format.ts";
import { SECOND } from "./rules/tuning.ts";

/** 0:41.25 */
export const timeOf = (ticks: number) => raceTime((ticks * 1000) / SECOND);

/** -0.35 when ahead, and +1.20 when behind. */
export function gapOf(ticks: number): string {
  return `${ticks < 0 ? "-" : "+"}${(Math.abs(ticks) / SECOND).toFixed(2)}`;
}

export const MEDALS = ["Gold", "Silver", "Bronze"] as const;
export type MedalName = (typeof MEDALS)[number];

/** Gives the best medal that a time earns, from the longest times that earn each. */
export function medalFor(ticks?: number | null, limits?: number[] | null): MedalName | undefined {
  return ticks ? MEDALS.find((_, place) => ticks <= (limits?.[place] ?? 0)) : undefined;
}
