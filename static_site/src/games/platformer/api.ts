import { get, post, type Schemas } from "../../kit/api.ts";
import { startDaily } from "../../kit/daily/start.ts";
import { deliver } from "../../kit/outbox.ts";
import { RULES_VERSION } from "./rules/tuning.ts";

export type Ticket = Schemas["HopperTicket"];
export type StageInfo = Schemas["StageInfo"];
export type Replay = Schemas["HopperReplay"];
export type Inputs = [ticks: number, buttons: number][];

export async function fetchStages(): Promise<StageInfo[]> {
  return (await get<Schemas["Stages"]>("/api/platformer/stages")).stages;
}

export function startRun(stage: string, assist: boolean, daily = false): Promise<Ticket> {
  const path = "/api/platformer/runs";
  const body = { stage, assist, daily, rules_version: RULES_VERSION };
  return daily ? startDaily("platformer", path, body) : post(path, body);
}

export function fetchReplay(id: string): Promise<Replay> {
  return get(`/api/platformer/replays/${encodeURIComponent(id)}`);
}

export function sendRun({ id }: Ticket, inputs: Inputs, score: number) {
  return deliver<Schemas["HopperResult"]>(id, `/api/platformer/runs/${id}/finish`, {
    inputs,
    score,
  });
}
