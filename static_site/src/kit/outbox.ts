/** Finished runs wait here, across reloads, until the server has given its answer. */
import { ApiError, post } from "./api.ts";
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
  | { state: "delivered"; reply: T }
  | { state: "refused"; reason: string };

interface Parcel {
  letter: Letter;
  stored: boolean;
  underWay: boolean;
  delivery: Store<Delivery<unknown>>;
}

const parcels = new Map<string, Parcel>();

/** Counts deliveries, so that a ranking on screen can refresh itself after one. */
export const delivered = new Store(0);

export function noteDelivery(): void {
  delivered.set(delivered.get() + 1);
}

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
    if (!letter?.path || Date.now() - letter.written > GIVE_UP_AFTER_MS) forget(key);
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
  if (parcel.underWay) return;
  parcel.underWay = true;
  try {
    const reply = await post(parcel.letter.path, parcel.letter.body);
    parcel.delivery.set({ state: "delivered", reply });
    noteDelivery();
  } catch (error) {
    if (!(error instanceof ApiError) || error.passing) {
      parcel.delivery.set({ state: "waiting", survivesReload: parcel.stored });
      return;
    }
    // Nobody, or somebody else, is signed in. It goes through when its own player is back.
    if (error.status === 401 || error.code === "unknown_run") {
      parcel.delivery.set({ state: "signed out" });
      return;
    }
    parcel.delivery.set({ state: "refused", reason: error.message });
  } finally {
    parcel.underWay = false;
  }
  parcels.delete(key);
  forget(key);
}
