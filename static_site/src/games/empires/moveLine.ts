/** Moves leave at once while the network works. While it fails, they leave in the order asked for. */
import { isRetryable } from "../../kit/api.ts";
import { retrying } from "../../kit/request.ts";

/** A network that hangs reports no failure for much longer than this. */
const STALLED_AFTER_MS = 2000;

export class MoveLine {
  /** A move has had to be retried or is overdue, and it or one behind it is still unanswered. */
  stalled = false;
  /** How many times that has come about. */
  stalls = 0;
  #unanswered = new Set<Promise<unknown>>();

  /** Gives null, and sends nothing, if a move that it waited for never got through. */
  send<Reply>(request: () => Promise<Reply>): Promise<Reply | null> {
    const turn = this.stalled ? this.#inTurn(request) : this.#watched(request);
    this.#unanswered.add(turn);
    return turn.finally(() => {
      this.#unanswered.delete(turn);
      this.stalled &&= this.#unanswered.size > 0;
    });
  }

  async #inTurn<Reply>(request: () => Promise<Reply>): Promise<Reply | null> {
    const ahead = await Promise.allSettled(this.#unanswered);
    const lost = ahead.some((each) => each.status === "rejected" && isRetryable(each.reason));
    return lost ? null : this.#watched(request);
  }

  #watched<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    const stall = () => {
      this.stalled = true;
      this.stalls++;
    };
    const timer = setTimeout(stall, STALLED_AFTER_MS);
    const stopWatching = retrying.subscribe(() => retrying.get() && stall());
    return request().finally(() => {
      clearTimeout(timer);
      stopWatching();
    });
  }
}
