/** Readying a try at a club's contest, on one of the arcade's stages or on a published one. */
import { api, type Schemas } from "../../kit/api.ts";
import type { ContestAt } from "../../kit/contests/tries.ts";
import { deliverRun } from "../../kit/outbox.ts";
import { playable } from "../../kit/versions.ts";
import { sendRun } from "./api.ts";
import { VERSIONS } from "./rules/versions.ts";
import { Session, type Terms } from "./session.ts";

export type TrySession = Session<Terms, Schemas["HopperResult"] | Schemas["SharedResult"]>;

export async function openTry(path: ContestAt, key: string): Promise<TrySession> {
  const ticket = await api.post("/api/platformer/clubs/{club_id}/contests/{contest_id}/runs", {
    params: { path },
    body: { rules_versions: playable(VERSIONS) },
    key,
    invalidates: false,
  });
  const { id, published, stage } = ticket;
  if (!published) return new Session(ticket, { send: (...run) => sendRun(ticket, ...run) });
  return new Session(
    { ...ticket, stage: { ...stage, id: undefined } },
    {
      send: (inputs, score) =>
        deliverRun(id, "/api/platformer/published/{stage_id}/runs/{run_id}/finish", {
          params: { path: { stage_id: published, run_id: id } },
          body: { inputs, score },
        }),
    },
  );
}
