import { api, type Schemas } from "../../kit/api.ts";
import { deliverRun } from "../../kit/outbox.ts";
import { unsent } from "../../kit/stock.ts";
import { playable } from "../../kit/versions.ts";
import { wordsFrom } from "./offline.ts";
import type { Mode } from "./rankings.ts";
import type { LevelNumber } from "./rules/tuning.ts";
import { VERSIONS } from "./rules/versions.ts";

/** One that the page made up with no network carries its words, as `offline`. */
export type Ticket = Schemas["TyperTicket"] & { offline?: WordEntry[] };
export type WordEntry = Schemas["WordEntry"];
export type KeyLog = Schemas["KeyLog"];
export type StoredRecord = Schemas["StoredRecord"];
export type Replay = Schemas["TyperReplay"];

export interface Choices {
  name: string;
  /** Sprint and Siege have none. */
  level?: LevelNumber;
  mode: Mode;
  daily?: boolean;
  seconds?: 30 | 60;
  /** The id of a word list. */
  list?: string;
  /** To practise. */
  words?: string[];
}

export const canPlay = () => ({ rules_versions: playable(VERSIONS) });

export function startRun({ name, ...rest }: Choices, key?: string): Promise<Ticket> {
  const body: Schemas["NewRun"] = { player_name: name, ...rest, ...canPlay() };
  return api.post("/module_c/api/runs", { body, key, invalidates: false });
}

export async function fetchWords(ticket: Ticket, offset: number, count: number) {
  if (ticket.offline) return wordsFrom(ticket.offline, offset, count);
  const query = { level: ticket.level, run: ticket.id, offset, count };
  return (await api.get("/module_c/api/words", { params: { query } })).words;
}

export function sendRun(ticket: Ticket, inputs: KeyLog, score: number) {
  if (ticket.offline) return unsent<StoredRecord>();
  return deliverRun(ticket.id, "/module_c/api/ranking", {
    body: { run: ticket.id, inputs, score },
  });
}

export const fetchReplay = (run_id: string) =>
  api.get("/module_c/api/replays/{run_id}", { params: { path: { run_id } } });
