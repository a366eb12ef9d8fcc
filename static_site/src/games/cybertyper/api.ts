import { api, type Schemas } from "../../kit/api.ts";
import { deliverRun } from "../../kit/outbox.ts";
import { playable } from "../../kit/versions.ts";
import type { Mode } from "./rankings.ts";
import type { LevelNumber } from "./rules/tuning.ts";
import { VERSIONS } from "./rules/versions.ts";

export type Ticket = Schemas["TyperTicket"];
export type WordEntry = Schemas["WordEntry"];
export type KeyLog = Schemas["KeyLog"];
export type StoredRecord = Schemas["StoredRecord"];
export type Replay = Schemas["TyperReplay"];
export type Race = Schemas["RaceView"];
export type Racer = Schemas["RacerView"];

export const DAILY_CHOICES = { level: 2, mode: "overdrive", daily: true } as const;

export interface Choices {
  name: string;
  level: LevelNumber;
  mode: Mode;
  daily?: boolean;
}

const canPlay = () => ({ rules_versions: playable(VERSIONS) });

export function startRun({ name, ...rest }: Choices, key?: string): Promise<Ticket> {
  const body: Schemas["NewRun"] = { player_name: name, ...rest, ...canPlay() };
  return api.post("/module_c/api/runs", { body, key, invalidates: false });
}

export async function fetchWords(ticket: Ticket, offset: number, count: number) {
  const query = { level: ticket.level, run: ticket.id, offset, count };
  return (await api.get("/module_c/api/words", { params: { query } })).words;
}

export function sendRun(ticket: Ticket, inputs: KeyLog, score: number) {
  return deliverRun(ticket.id, "/module_c/api/ranking", {
    body: { run: ticket.id, inputs, score },
  });
}

export const fetchReplay = (run_id: string) =>
  api.get("/module_c/api/replays/{run_id}", { params: { path: { run_id } } });

const inRace = (race_id: string) => ({ params: { path: { race_id } } });

export const openRace = ({ name, level }: Choices) =>
  api.post("/module_c/api/races", { body: { player_name: name, level, ...canPlay() } });
export const fetchRace = (id: string) => api.get("/module_c/api/races/{race_id}", inRace(id));
export const joinRace = (id: string, player_name: string) =>
  api.post("/module_c/api/races/{race_id}/join", {
    ...inRace(id),
    body: { player_name, ...canPlay() },
  });
export const leaveRace = (id: string) =>
  api.post("/module_c/api/races/{race_id}/leave", inRace(id));
export const startRound = ({ id, round }: Race) =>
  api.post("/module_c/api/races/{race_id}/start", {
    ...inRace(id),
    body: { round: round + 1, ...canPlay() },
  });
