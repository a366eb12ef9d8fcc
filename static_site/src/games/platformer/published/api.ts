/** Asking for shared stages, and readying runs of them and of drafts. */
import { api, type Schemas } from "../../../kit/api.ts";
import type { Creation } from "../../../kit/creations/creation.ts";
import { deliverRun } from "../../../kit/outbox.ts";
import { canPlay, fetchReplay } from "../api.ts";
import type { Pictured } from "../render/picture.ts";
import { type Options, Session, type Terms } from "../session.ts";

export const KIND = "hopper-stage";
export const BROWSER = "/platformer/stages";
export const pageOf = (id: string) => `/platformer/stage/${id}`;

export type Published = Schemas["PublishedStage"];
export type RunResult = Schemas["SharedResult"];
export type SharedSession = Session<Terms, RunResult>;

/** What a listing has of a stage: enough for its picture, and its author's time. */
export const detailsOf = ({ details }: Creation) =>
  details as unknown as Pictured & { ticks: number };

/** Players' stages have no number to show before their titles. */
export function termsOf(ticket: Terms): Terms {
  return { ...ticket, stage: { ...ticket.stage, id: undefined } };
}

export async function openProvingRun(draft_id: string): Promise<SharedSession> {
  const ticket = await api.post("/api/platformer/drafts/{draft_id}/runs", {
    params: { path: { draft_id } },
    body: canPlay(),
    invalidates: false,
  });
  const params = { path: { draft_id, run_id: ticket.id } };
  return new Session(termsOf(ticket), {
    send: (inputs, score) =>
      deliverRun(ticket.id, "/api/platformer/drafts/{draft_id}/runs/{run_id}/finish", {
        params,
        body: { inputs, score },
      }),
  });
}

type Company = Pick<Options<RunResult>, "ghost" | "best">;

export async function openRun(
  stage_id: string,
  assist: boolean,
  { ghost, best }: Company,
): Promise<SharedSession> {
  const ticket = await api.post("/api/platformer/published/{stage_id}/runs", {
    params: { path: { stage_id } },
    body: { assist, ...canPlay() },
    invalidates: false,
  });
  const send = sendingTo(stage_id, ticket.id);
  return new Session(termsOf(ticket), { ghost, best, raceBy: "time", send });
}

/** Gives the function that sends the log of a run of a published stage. */
export function sendingTo(stage_id: string, run_id: string): Options<RunResult>["send"] {
  return (inputs, score) =>
    deliverRun(run_id, "/api/platformer/published/{stage_id}/runs/{run_id}/finish", {
      params: { path: { stage_id, run_id } },
      body: { inputs, score },
    });
}

/** The replay that has the stage's own id is its author's. */
export async function openRace(
  stageId: string,
  assist: boolean,
  run: string,
  best: Company["best"],
) {
  return openRun(stageId, assist, { ghost: await fetchReplay(run), best });
}

export function publish(draft_id: string): Promise<Published> {
  return api.post("/api/platformer/drafts/{draft_id}/publish", { params: { path: { draft_id } } });
}
