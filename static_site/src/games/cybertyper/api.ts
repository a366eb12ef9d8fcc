import { get, post, type Schemas } from "../../kit/api.ts";
import { startDaily } from "../../kit/daily/start.ts";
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

export type Replay = Schemas["TyperReplay"];
export type Race = Schemas["RaceView"];

export const DAILY = "Level 2 in Overdrive, with the same words for everyone.";
export const DAILY_CHOICES = { level: 2, mode: "overdrive", daily: true } as const;
export const BOARDS = { "cybertyper-classic": "Classic", "cybertyper-overdrive": "Overdrive" };

/** Practice has no ranking of its own, so it shows Classic's. */
export const rankedMode = (mode: Mode): RankedMode => (mode === "overdrive" ? mode : "classic");
export const boardOf = (mode: Mode) => `cybertyper-${rankedMode(mode)}`;

export interface Choices {
  name: string;
  level: LevelNumber;
  mode: Mode;
  daily?: boolean;
}

export function startRun({ name, ...rest }: Choices): Promise<Ticket> {
  const body: Schemas["NewRun"] = { player_name: name, ...rest, rules_version: RULES_VERSION };
  const path = `${BASE}/runs`;
  return rest.daily ? startDaily("cybertyper", path, body) : post(path, body);
}

export async function fetchWords(ticket: Ticket, offset: number, count: number) {
  const query = { level: ticket.level, run: ticket.id, offset, count };
  return (await get<Schemas["Words"]>(`${BASE}/words`, query)).words;
}

export function sendRun(ticket: Ticket, inputs: KeyLog, score: number) {
  const body: Schemas["RankingPost"] = { run: ticket.id, inputs, score };
  return deliver<StoredRecord>(ticket.id, `${BASE}/ranking`, body);
}

export function fetchReplay(id: string): Promise<Replay> {
  return get(`${BASE}/replays/${encodeURIComponent(id)}`);
}

export async function topFive(mode: RankedMode): Promise<RankingRow[]> {
  return (await get<Schemas["Ranking"]>(`${BASE}/ranking`, { mode })).ranking;
}

export function noteOn(row: RankingRow): string | undefined {
  if (!row.verified) return "unverified";
  return row.guest ? "guest" : undefined;
}

const raceAt = (id: string) => `${BASE}/races/${encodeURIComponent(id)}`;

export const openRace = ({ name, level }: Choices) =>
  post<Race>(`${BASE}/races`, { player_name: name, level });
export const fetchRace = (id: string) => get<Race>(raceAt(id));
export const joinRace = (id: string, name: string) =>
  post<Race>(`${raceAt(id)}/join`, { player_name: name });
export const leaveRace = (id: string) => post(`${raceAt(id)}/leave`);
export const startRound = ({ id, round }: Race) =>
  post<Race>(`${raceAt(id)}/start`, { round: round + 1, rules_version: RULES_VERSION });
