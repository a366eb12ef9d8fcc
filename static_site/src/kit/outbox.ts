/** Finished runs wait here, across reloads, until the server has given its answer. */
import {
  ApiError,
  addressOf,
  type Checked,
  hasCode,
  type Inputs,
  messageOf,
  type Path,
  type Reply,
  send,
} from "./api.ts";
import { invalidate, invalidations } from "./cache.ts";
import { cookiesBlocked, needsLogin } from "./failures.ts";
import { forget, keep, keysUnder, recall } from "./storage.ts";
import { Store } from "./store.ts";

const FOLDER = "outbox.";
const RETRY_EVERY_MS = 15_000;
/** A day past the life of a ticket. */
const GIVE_UP_AFTER_MS = 8 * 24 * 3600 * 1000;

interface Letter {
  path: string;
  body: unknown;
  written: number;
}

export type Delivery<T> =
  | { state: "sending" }
  | { state: "waiting"; survivesReload: boolean }
  | { state: "signed out" }
  | { state: "offline" }
  | { state: "delivered"; reply: T }
  | { state: "refused"; reason: string };

interface Parcel {
  letter: Letter;
  stored: boolean;
  underWay: boolean;
  /** It was asked for again while under way, perhaps because the player has changed. */
  askedAgain?: boolean;
  delivery: Store<Delivery<unknown>>;
}

const parcels = new Map<string, Parcel>();

/** @deprecated Queries refetch by themselves; call `invalidate` after a write that earns a result. */
export const [delivered, noteDelivery] = [invalidations, invalidate];

/** The request leaves at once and outlives the tab, so this can be called as the page closes. */
export function deliverRun<P extends Path<"post">>(
  id: string,
  path: P,
  ...[inputs]: Inputs<"post", P, unknown>
): Store<Delivery<Reply<"post", P>>> {
  const { params, body } = (inputs ?? {}) as Checked;
  return deliver(id, addressOf(path, params), body);
}

/** Does the same, but takes the caller's word for the path and the types. */
export function deliver<T>(id: string, path: string, body: unknown): Store<Delivery<T>> {
  const key = FOLDER + id;
  const letter = { path, body, written: Date.now() };
  const parcel = track(key, letter, keep(key, letter));
  void attempt(key, parcel);
  return parcel.delivery as Store<Delivery<T>>;
}

export async function sendOutbox(): Promise<void> {
  for (const key of keysUnder(FOLDER)) {
    const letter = recall(key) as Letter | null;
    if (!letter?.path) forget(key);
    else if (!parcels.has(key)) track(key, letter, true);
  }
  for (const [key, parcel] of parcels) await attempt(key, parcel);
}

export function keepSendingOutbox(): void {
  void sendOutbox();
  setInterval(() => {
    for (const [key, parcel] of parcels) {
      if (parcel.delivery.get().state === "waiting") void attempt(key, parcel);
    }
  }, RETRY_EVERY_MS);
  addEventListener("online", sendOutbox);
}

function track(key: string, letter: Letter, stored: boolean): Parcel {
  const delivery = new Store<Delivery<unknown>>({ state: "sending" });
  const parcel = { letter, stored, underWay: false, delivery };
  parcels.set(key, parcel);
  return parcel;
}

async function attempt(key: string, parcel: Parcel): Promise<void> {
  parcel.askedAgain = parcel.underWay;
  if (parcel.underWay) return;
  parcel.underWay = true;
  const { path, body } = parcel.letter;
  const outcome = await send("POST", path, body, { keepalive: true }).then(
    (reply): Delivery<unknown> => ({ state: "delivered", reply }),
    (error) => afterFailure(error, parcel),
  );
  parcel.underWay = false;
  if (outcome.state === "signed out" && parcel.askedAgain) return attempt(key, parcel);
  parcel.delivery.set(outcome);
  if (outcome.state === "waiting" || outcome.state === "signed out") return;
  parcels.delete(key);
  forget(key);
  if (outcome.state === "delivered") invalidate();
}

function afterFailure(error: unknown, { letter, stored }: Parcel): Delivery<unknown> {
  if (!(error instanceof ApiError) || error.retryable) {
    return { state: "waiting", survivesReload: stored };
  }
  // Nobody, or somebody else, is signed in. It goes through when its own player is back.
  const anothers = needsLogin(error) || hasCode(error, "unknown_run", "player_deleted");
  const hopeless = cookiesBlocked.get() || Date.now() - letter.written > GIVE_UP_AFTER_MS;
  if (anothers && !hopeless) return { state: "signed out" };
  return { state: "refused", reason: messageOf(error) };
}
