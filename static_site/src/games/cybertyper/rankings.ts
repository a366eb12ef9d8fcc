/** The rankings and the daily. The hall imports this, so it stays small. */
import { api, type Schemas } from "../../kit/api.ts";

export type Mode = Schemas["TyperTicket"]["mode"];
export type RankedMode = "classic" | "overdrive";
export type RankingRow = Schemas["RankingRow"];

export const DAILY = "Level 2 in Overdrive, with the same words for everyone.";
export const DAILY_SIEGE = "Hold the city, against the same deck of words for everyone.";
export const BOARDS: Record<string, string> = {
  "cybertyper-classic": "Classic",
  "cybertyper-overdrive": "Overdrive",
  "cybertyper-sprint-30": "Sprint, 30 s",
  "cybertyper-sprint-60": "Sprint, 60 s",
  "cybertyper-siege": "Siege",
};
for (const level of [1, 2, 3]) {
  BOARDS[`cybertyper-classic-${level}`] = `Classic, level ${level}`;
  BOARDS[`cybertyper-overdrive-${level}`] = `Overdrive, level ${level}`;
}

export interface Played {
  mode: Mode;
  level?: number | null;
  seconds?: number | null;
}

/** What a board is for, such as "classic-2", "sprint-30" or "siege". Practice counts as Classic. */
export function disciplineOf({ mode, level, seconds }: Played): string {
  if (mode === "siege") return mode;
  return mode === "sprint" ? `sprint-${seconds ?? 30}` : `${rankedMode(mode)}-${level ?? 1}`;
}

export const arcadeBoardOf = (discipline: string) => `cybertyper-${discipline}`;
export const unitOf = (mode: Mode) => (mode === "sprint" ? "WPM" : undefined);

/** Practice has no ranking of its own, so it shows Classic's. */
export const rankedMode = (mode: Mode): RankedMode => (mode === "overdrive" ? mode : "classic");

/** A mode's main board on the arcade's words, which has all of its levels together. */
export const boardOf = (mode: Mode, seconds?: number | null) =>
  arcadeBoardOf(
    mode === "sprint" || mode === "siege" ? disciplineOf({ mode, seconds }) : rankedMode(mode),
  );

export async function topFive(mode: RankedMode): Promise<RankingRow[]> {
  return (await api.get("/module_c/api/ranking", { params: { query: { mode } } })).ranking;
}

export function noteOn(row: RankingRow): string | undefined {
  if (!row.verified) return "unverified";
  return row.guest ? "guest" : undefined;
}
