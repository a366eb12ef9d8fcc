/** Having the service worker keep this build, so that the site opens with no network. */
import { visit } from "./account.ts";
import type { Cabinet } from "./cabinet.ts";
import { offline } from "./request.ts";
import { forget, keep, keysUnder, recall } from "./storage.ts";
import { Store } from "./store.ts";

export { offline };

/** Where games keep what is the player's own, which goes when the player does. */
export const OWN = "offline.own.";
export const SHARED = "offline.";
const OWNER = "offline.player";
/** What the player asked for loads first. */
const AFTER_MS = 1500;

/** Never true without a secure context, or under `arcade dev`. */
export const siteKept = new Store(false);

export function readyOffline({ playsOffline, offlineStock: name }: Cabinet): boolean {
  return Boolean(playsOffline && (!name || recall(OWN + name) || recall(SHARED + name)));
}

/** Someone who only looks at the hall downloads nothing more. */
export function prepareForOffline(): void {
  visit.subscribe(forgetOthersPlay);
  const release = document.querySelector<HTMLMetaElement>("meta[name=arcade-release]")?.content;
  if (!release || !("serviceWorker" in navigator)) return;
  const stirred = new Promise((resolve) => {
    if (location.pathname !== "/") resolve(null);
    for (const event of ["pointerdown", "keydown"])
      addEventListener(event, resolve, { once: true, capture: true });
  });
  // A browser may refuse workers or their storage, and the site then needs its network.
  const attempt = () => siteKept.get() || offline.get() || keepSite(release).catch(() => null);
  void stirred.then(() => {
    setTimeout(attempt, AFTER_MS);
    offline.subscribe(attempt);
  });
}

async function keepSite(release: string): Promise<void> {
  await navigator.serviceWorker.register("/sw.js");
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => siteKept.set(data);
  active?.postMessage({ keep: release }, [port2]);
}

function forgetOthersPlay(): void {
  const player = visit.get()?.player?.id ?? null;
  if (recall(OWNER) === player) return;
  for (const key of [OWNER, ...keysUnder(OWN)]) forget(key);
  if (player) keep(OWNER, player);
}
