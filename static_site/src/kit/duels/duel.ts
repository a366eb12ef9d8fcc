/** Challenging a friend. The code says "duel", since a "challenge" in it is a daily. */
import type { Schemas } from "../api.ts";
import { type Query, useApi } from "../query.ts";

export type Duel = Schemas["Duel"];
export type Answer = Schemas["DuelAnswer"];

export const addressOf = ({ game, id }: Pick<Duel, "game" | "id">) => `/${game}/duel/${id}`;
export const senderOf = ({ sender }: Duel) => sender ?? "Your friend";

/** With `run`, one of the player's tries, it has that try's outcome. A null id waits. */
export function useDuel(id: string | null, run?: string): Query<Duel> {
  const params = { path: { duel_id: id ?? "" }, query: { run } };
  return useApi(id ? "/api/duels/{duel_id}" : null, { params });
}
