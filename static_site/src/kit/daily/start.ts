/**
 * Starting a real-time daily. The server spends the try before it replies, so the request's key is
 * kept, across reloads, until a reply is heard: sent again, it gets the same ticket.
 */
import { ApiError, newKey, send } from "../api.ts";
import { forget, keep, recall } from "../storage.ts";

const slot = (game: string) => `daily-start.${game}`;

export const startUnanswered = (game: string): boolean => recall(slot(game)) !== null;

export async function startDaily<Ticket>(game: string, path: string, body: unknown) {
  const key = String(recall(slot(game)) ?? newKey());
  keep(slot(game), key);
  try {
    const ticket = await send<Ticket>("POST", path, body, { key });
    forget(slot(game));
    return ticket;
  } catch (error) {
    // Any other refusal leaves open whether an earlier request spent the try.
    if (error instanceof ApiError && error.code === "daily_spent") forget(slot(game));
    throw error;
  }
}
