/** The arcade's name and look, and what is on. A returning visitor starts with what they last saw. */
import type { Schemas } from "./api.ts";
import { refetch } from "./cache.ts";
import { keep, recall } from "./storage.ts";
import { Store, useStore } from "./store.ts";

export type Arcade = Schemas["Arcade"];

const LOOK_EVERY_MS = 30_000;
/** No cache on the way keeps older settings for longer than this. */
const SETTLED_AFTER_MS = 60_000;

export const USUAL: Arcade = {
  version: 0,
  name: "Lambda Arcade",
  logo: null,
  accent: null,
  notice: null,
  games_off: [],
  signup: "open",
  listing: true,
};

export const arcade = new Store<Arcade>({ ...USUAL, ...(recall("settings-in-force") as Arcade) });

/** Whether players' creations may be listed. If not, show no public listing, nor a way to list. */
export const useListing = (): boolean => useStore(arcade).listing;

let changedAt = -Infinity;

/** A lower version comes from a cache, unless it lasts: then a backup has been restored. */
export function adoptArcade(next: Arcade | undefined): void {
  const known = arcade.get();
  if (!next || JSON.stringify(next) === JSON.stringify(known)) return;
  if (next.version < known.version && performance.now() - changedAt < SETTLED_AFTER_MS) return;
  changedAt = performance.now();
  keep("settings-in-force", next);
  arcade.set(next);
}

/** The hall's own reply brings the settings, so that page does not ask for them at first. */
export function followArcade(): void {
  function heard(next: Arcade) {
    const known = arcade.get();
    adoptArcade(next);
    if (arcade.get() !== known) refetch();
  }
  // Not through `api`, whose retries and notices would disturb a game for something nobody awaits.
  const look = () =>
    document.hidden ||
    fetch("/api/arcade", { cache: "no-cache" })
      .then((reply) => (reply.ok ? reply.json().then(heard) : null))
      .catch(() => null);
  if (location.pathname !== "/") void look();
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", look);
}
