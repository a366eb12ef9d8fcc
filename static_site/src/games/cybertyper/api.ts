import { get, post, type Schemas } from "../../kit/api.ts";
import { deliver } from "../../kit/outbox.ts";
import { type LevelNumber, RULES_VERSION } from "./rules/tuning.ts";

const BASE = "/module_c/api";

export type Ticket = Schemas["TyperTicket"];
export type Mode = Ticket["mode"];
export type RankedMode = Exclude<Mode, "practice">;
export type WordEntry = Schemas["WordEntry"];
export type KeyLog = Schemas["KeyLog"];
export type RankingRow = Schemas["RankingRow"];
export type StoredRecord = Schemas["StoredRecord"];

export const BOARDS = { "cybertyper-classic": "Classic", "cybertyper-overdrive": "Overdrive" };

/** Practice has no ranking of its own, so it shows Classic's. */
export const rankedMode = (mode: Mode): RankedMode => (mode === "overdrive" ? mode : "classic");
export const boardOf = (mode: Mode) => `cybertyper-${rankedMode(mode)}`;

export interface Choices {
  name: string;
  level: LevelNumber;
  mode: Mode;
}

export function startRun({ name, level, mode }: Choices): Promise<Ticket> {
  const body: Schemas["NewRun"] = { player_name: name, level, mode, rules_version: RULES_VERSION };
  return post(`${BASE}/runs`, body);
}

export async function fetchWords(ticket: Ticket, offset: number, count: number) {
  const query = { level: ticket.level, run: ticket.id, offset, count };
  return (await get<Schemas["Words"]>(`${BASE}/words`, query)).words;
}

export function sendRun(ticket: Ticket, inputs: KeyLog, score: number) {
  const body: Schemas["RankingPost"] = { run: ticket.id, inputs, score };
  return deliver<StoredRecord>(ticket.id, `${BASE}/ranking`, body);
}

export async function topFive(mode: RankedMode): Promise<RankingRow[]> {
  return (await get<Schemas["Ranking"]>(`${BASE}/ranking`, { mode })).ranking;
}

export function noteOn(row: RankingRow): string | undefined {
  if (!row.verified) return "unverified";
  return row.guest ? "guest" : undefined;
}
