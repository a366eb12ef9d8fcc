/**
 * Starting a real-time daily. The server spends the try before it replies, so the request's key is
 * kept, across reloads, until the game's page has the reply: sent again, it gets the same ticket.
 */
import { hasCode, newKey, send } from "../api.ts";
import { invalidate } from "../cache.ts";
import { forget, keep, recall } from "../storage.ts";

const slot = (game: string) => `daily-start.${game}`;

export const startUnanswered = (game: string): boolean => recall(slot(game)) !== null;

/** Calls `start` with the `key` for its request. */
export async function withDailyKey<Ticket>(
  game: string,
  start: (key: string) => Promise<Ticket>,
): Promise<Ticket> {
  const key = String(recall(slot(game)) ?? newKey());
  const page = location.pathname.split("/")[1];
  keep(slot(game), key);
  try {
    const ticket = await start(key);
    if (location.pathname.split("/")[1] === page) forget(slot(game));
    return ticket;
  } catch (error) {
    // Any other refusal leaves open whether an earlier request spent the try.
    if (hasCode(error, "daily_spent")) forget(slot(game));
    throw error;
  } finally {
    invalidate();
  }
}

/** @deprecated Use `withDailyKey` around `api.post`, which checks the types. */
export function startDaily<Ticket>(game: string, path: string, body: unknown): Promise<Ticket> {
  return withDailyKey(game, (key) => send<Ticket>("POST", path, body, { key }));
}
