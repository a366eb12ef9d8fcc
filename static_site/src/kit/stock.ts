/** What a game keeps in the browser, such as words or stages, to make a run with no network. */
import { useEffect, useEffectEvent } from "react";
import { visit } from "./account.ts";
import { OWN, offline, SHARED, siteKept } from "./offline.ts";
import type { Delivery } from "./outbox.ts";
import { hasCode } from "./request.ts";
import { keep, recall } from "./storage.ts";
import { Store, useStore } from "./store.ts";

const FRESH_FOR_MS = 24 * 3600 * 1000;

interface Source<T> {
  fetch(): Promise<T>;
  /**
   * Gives the part that is the same for everyone. The rest goes at a change of player.
   * Without this, all of it is taken to be the player's own.
   */
  shared?(all: T): T;
}

type Kept<T> = { at: number; value: T } | null;

export class Stock<T> {
  #name: string;
  #source: Source<T>;
  #fetching = false;

  /** Give it a new name when its shape changes, since an older page may have written it. */
  constructor(name: string, source: Source<T>) {
    this.#name = name;
    this.#source = source;
  }

  get(): T | undefined {
    return (this.#read(OWN) ?? this.#read(SHARED))?.value;
  }

  /** Fetches it, unless it is fresh and `suffices`. A failure leaves what there was. */
  async refill(suffices: (value: T) => boolean = () => true): Promise<void> {
    const own = this.#read(OWN);
    const fresh = own && Math.abs(Date.now() - own.at) < FRESH_FOR_MS;
    if (this.#fetching || (fresh && suffices(own.value))) return;
    const player = visit.get()?.player?.id;
    this.#fetching = true;
    const value = await this.#source.fetch().catch(() => undefined);
    this.#fetching = false;
    if (player !== visit.get()?.player?.id) return this.refill(suffices);
    if (value === undefined) return;
    const [at, shared] = [Date.now(), this.#source.shared?.(value)];
    keep(OWN + this.#name, { at, value });
    if (shared) keep(SHARED + this.#name, { at, value: shared });
  }

  #read(folder: string): Kept<T> {
    return recall(folder + this.#name) as Kept<T>;
  }
}

/** Keeps a stock filled, where the site can open offline. It looks again when `cause` changes. */
export function useStocked<T>(stock: Stock<T>, cause?: unknown, suffices?: (value: T) => boolean) {
  const [kept, away, visitor] = [useStore(siteKept), useStore(offline), useStore(visit)];
  const refill = useEffectEvent(() => stock.refill(suffices));
  // biome-ignore lint/correctness/useExhaustiveDependencies: `cause` exists to rerun this
  useEffect(() => {
    if (kept && visitor && !away) void refill();
  }, [kept, away, visitor, cause]);
}

/** Gives the server's ticket, or as soon as the arcade proves out of reach, `madeUp` if there is one. */
export function orOffline<T>(ask: () => Promise<T>, madeUp: T | undefined): Promise<T> {
  if (!madeUp) return ask();
  if (offline.get()) return Promise.resolve(madeUp);
  return new Promise((resolve, reject) => {
    const stop = offline.subscribe(() => resolve(madeUp));
    ask()
      .then(resolve, (error) => (hasCode(error, "offline") ? resolve(madeUp) : reject(error)))
      .finally(stop);
  });
}

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** The delivery of a run that had no ticket from the server, and so is never sent. */
export const unsent = <T>() => new Store<Delivery<T>>({ state: "offline" });
