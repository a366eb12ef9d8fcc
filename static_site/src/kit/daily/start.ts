/** Starting a real-time daily, whose try a lost reply must not cost. */
import { send } from "../api.ts";
import { withKeptKey } from "../keptKey.ts";
import { forget } from "../storage.ts";
import { keySlot } from "./dailies.ts";

export { startUnanswered } from "./dailies.ts";

type Start<Ticket> = (key: string) => Promise<Ticket>;

let closings = 0;

/** For `DailyDialog`, as it closes. */
export function abandonStarts(): void {
  closings++;
}

/**
 * Calls `start` with the `key` for its request. If the daily's dialog has closed by the time of the
 * reply, this throws, so that no run starts and the try is still there to be played.
 */
export function withDailyKey<Ticket>(game: string, start: Start<Ticket>): Promise<Ticket> {
  const before = closings;
  return keyed(game, async (key) => {
    const ticket = await start(key);
    if (closings !== before) throw new Error("The player has backed out of the daily.");
    return ticket;
  });
}

/** @deprecated Use `withDailyKey` around `api.post`, which checks the types. */
export function startDaily<Ticket>(game: string, path: string, body: unknown): Promise<Ticket> {
  return keyed(game, (key) => send<Ticket>("POST", path, body, { key }));
}

async function keyed<Ticket>(game: string, start: Start<Ticket>): Promise<Ticket> {
  const ticket = await withKeptKey(keySlot(game), start, ["daily_spent"]);
  forget(keySlot(game));
  return ticket;
}
