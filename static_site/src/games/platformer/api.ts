import { api, type Reply, type Schemas } from "../../kit/api.ts";
import { withDailyKey } from "../../kit/daily/start.ts";
import { deliverRun } from "../../kit/outbox.ts";
import { RULES_VERSION } from "./rules/tuning.ts";

export type Ticket = Schemas["HopperTicket"];
export type StageInfo = Schemas["StageInfo"];
export type StageId = StageInfo["id"];
export type Replay = Reply<"get", "/api/platformer/replays/{run_id}">;
export type Inputs = [ticks: number, buttons: number][];

export function startRun(stage: StageId, assist: boolean): Promise<Ticket> {
  const body = { stage, assist, daily: false, rules_version: RULES_VERSION };
  return api.post("/api/platformer/runs", { body });
}

/** The server chooses the stage, whichever is named. */
export function startDailyRun(): Promise<Ticket> {
  const body = { stage: "1-1", assist: false, daily: true, rules_version: RULES_VERSION } as const;
  return withDailyKey("platformer", (key) => api.post("/api/platformer/runs", { body, key }));
}

export function fetchReplay(id: string): Promise<Replay> {
  return api.get("/api/platformer/replays/{run_id}", { params: { path: { run_id: id } } });
}

export function sendRun({ id }: Ticket, inputs: Inputs, score: number) {
  const params = { path: { run_id: id } };
  return deliverRun(id, "/api/platformer/runs/{run_id}/finish", {
    params,
    body: { inputs, score },
  });
}
