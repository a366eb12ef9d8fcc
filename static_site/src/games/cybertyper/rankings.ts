/** The rankings and the daily. The hall imports this, so it stays small. */
import { api, type Schemas } from "../../kit/api.ts";

export type Mode = Schemas["TyperTicket"]["mode"];
export type RankedMode = "classic" | "overdrive";
export type RankingRow = Schemas["RankingRow"];

export const DAILY = "Level 2 in Overdrive, with the same words for everyone.";
export const BOARDS = { "cybertyper-classic": "Classic", "cybertyper-overdrive": "Overdrive" };

/** Practice has no ranking of its own, so it shows Classic's. */
export const rankedMode = (mode: Mode): RankedMode => (mode === "overdrive" ? mode : "classic");
export const boardOf = (mode: Mode) => `cybertyper-${rankedMode(mode)}`;

export async function topFive(mode: RankedMode): Promise<RankingRow[]> {
  return (await api.get("/module_c/api/ranking", { params: { query: { mode } } })).ranking;
}

export function noteOn(row: RankingRow): string | undefined {
  if (!row.verified) return "unverified";
  return row.guest ? "guest" : undefined;
}
