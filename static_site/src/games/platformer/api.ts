import { get, post, type Schemas } from "../../kit/api.ts";
import { deliver } from "../../kit/outbox.ts";
import { RULES_VERSION } from "./rules/tuning.ts";

export type Ticket = Schemas["HopperTicket"];
export type StageInfo = Schemas["StageInfo"];
export type Inputs = [ticks: number, buttons: number][];

export async function fetchStages(): Promise<StageInfo[]> {
  return (await get<Schemas["Stages"]>("/api/platformer/stages")).stages;
}

export function startRun(stage: string, assist: boolean): Promise<Ticket> {
  return post("/api/platformer/runs", { stage, assist, rules_version: RULES_VERSION });
}

export function sendRun({ id }: Ticket, inputs: Inputs, score: number) {
  return deliver<Schemas["HopperResult"]>(id, `/api/platformer/runs/${id}/finish`, {
    inputs,
    score,
  });
}
