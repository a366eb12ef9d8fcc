/** Readying a try at a club's contest, on one of the arcade's stages or on a published one. */
import { api, type Schemas } from "../../kit/api.ts";
import type { ContestAt } from "../../kit/contests/tries.ts";
import { canPlay, sendRun } from "./api.ts";
import { sendingTo, termsOf } from "./published/api.ts";
import { Session, type Terms } from "./session.ts";

export type TrySession = Session<Terms, Schemas["HopperResult"] | Schemas["SharedResult"]>;

export async function openTry(path: ContestAt, key: string): Promise<TrySession> {
  const ticket = await api.post("/api/platformer/clubs/{club_id}/contests/{contest_id}/runs", {
    params: { path },
    body: canPlay(),
    key,
    invalidates: false,
  });
  const { id, published } = ticket;
  if (!published) return new Session(ticket, { send: (...run) => sendRun(ticket, ...run) });
  return new Session(termsOf(ticket), { send: sendingTo(published, id) });
}
