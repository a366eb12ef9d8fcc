/**
 * Starting a run that spends a try. The server spends it before it replies, so the request's key is
 * kept, across reloads, until the player is shown the run: sent again, it gets the same run.
 */
import { hasCode, newKey } from "./api.ts";
import { invalidate } from "./cache.ts";
import { forget, keep, recall } from "./storage.ts";

/**
 * Calls `start` with the key in `slot`, or a new one. `forget` the slot once the run is shown.
 * Only a refusal in `final` drops the key: any other leaves open whether an earlier request spent a try.
 */
export async function withKeptKey<Run>(
  slot: string,
  start: (key: string) => Promise<Run>,
  final: string[],
): Promise<Run> {
  const key = String(recall(slot) ?? newKey());
  keep(slot, key);
  try {
    return await start(key);
  } catch (error) {
    if (hasCode(error, ...final)) forget(slot);
    throw error;
  } finally {
    invalidate();
  }
}
