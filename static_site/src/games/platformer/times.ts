import { raceTime } from "../../kit/format.ts";
import { SECOND } from "./rules/tuning.ts";

/** Boards and the API hold times in whole milliseconds, which keeps every tick apart. */
export const msOf = (ticks: number) => Math.round((ticks * 1000) / SECOND);

/** 0:41.25 */
export const timeOf = (ticks: number) => raceTime(msOf(ticks));
