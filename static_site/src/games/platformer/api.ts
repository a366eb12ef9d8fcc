import { api, type Reply, type Schemas } from "../../kit/api.ts";
import { withDailyKey } from "../../kit/daily/start.ts";
import { deliverRun } from "../../kit/outbox.ts";
import { unsent } from "../../kit/stock.ts";
import { playable } from "../../kit/versions.ts";
import { dailyAt } from "./boards.ts";
import { VERSIONS } from "./rules/versions.ts";

/** One that is `offline` was made up by the page. */
export type Ticket = Schemas["HopperTicket"] & { offline?: boolean };
export type StageInfo = Schemas["StageInfo"];
export type StageId = StageInfo["id"];
export type Replay = Reply<"get", "/api/platformer/replays/{run_id}">;
export type Inputs = [ticks: number, buttons: number][];

export const canPlay = () => ({ rules_versions: playable(VERSIONS) });

/** A race is under its ghost's rules, so that the two scores compare. */
export function startRun(stage: StageId, assist: boolean, ghostRules?: number): Promise<Ticket> {
  const rules_versions = playable(VERSIONS).filter((each) => !ghostRules || each === ghostRules);
  const body = { stage, assist, rules_versions };
  return api.post("/api/platformer/runs", { body });
}

/** The server chooses the stage, unless `NEW_STAGE` is named. */
export function startDailyRun(stage: StageId): Promise<Ticket> {
  const body = { stage, daily: true, ...canPlay() };
  return withDailyKey(dailyAt(stage).game, (key) =>
    api.post("/api/platformer/runs", { body, key }),
  );
}

export function fetchReplay(id: string): Promise<Replay> {
  return api.get("/api/platformer/replays/{run_id}", { params: { path: { run_id: id } } });
}

export function sendRun(
  { id, offline }: Pick<Ticket, "id" | "offline">,
  inputs: Inputs,
  score: number,
) {
  if (offline) return unsent<Schemas["HopperResult"]>();
  const params = { path: { run_id: id } };
  return deliverRun(id, "/api/platformer/runs/{run_id}/finish", {
    params,
    body: { inputs, score },
  });
}
