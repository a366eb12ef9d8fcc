/**
 * The service worker. It keeps a build's own files and nothing else, and knows no build: each page
 * names its own. So a new worker can take over at once, with no page reloaded.
 */
import { clientsClaim } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import { CACHE, keepRelease, PAGE } from "./releases.ts";

declare const self: ServiceWorkerGlobalScope;

/** How long a page is waited for, if there is a copy to show instead. */
const PATIENCE_S = 4;
/** The server's own paths, and files such as downloads. */
const NOT_A_PAGE = /^\/(api|module_c\/api|ws|local)(\/|$)|\.[^/]*$/;

const reading = { cacheName: CACHE, matchOptions: { ignoreVary: true } };
/** A page may carry the preview of the link that led to it. Only `keepRelease` stores anything. */
const storeNothing = { cacheWillUpdate: async () => null };

registerRoute(
  ({ request, url }) => request.mode === "navigate" && !NOT_A_PAGE.test(url.pathname),
  new NetworkFirst({
    ...reading,
    networkTimeoutSeconds: PATIENCE_S,
    plugins: [storeNothing, { cacheKeyWillBeUsed: async () => PAGE }],
  }),
);
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith("/assets/"),
  new CacheFirst({ ...reading, plugins: [storeNothing] }),
);

let lastJob: Promise<unknown> = Promise.resolve();

async function keepInTurn(release: string, page: MessagePort | undefined): Promise<void> {
  const alone = async () => (await self.clients.matchAll({ includeUncontrolled: true })).length < 2;
  const kept = lastJob
    .then(() => keepRelease(release, alone))
    .then(
      () => true,
      () => false,
    );
  lastJob = kept;
  page?.postMessage(await kept);
}

self.addEventListener("message", (event) => {
  const release = event.data?.keep;
  if (typeof release === "string") event.waitUntil(keepInTurn(release, event.ports[0]));
});
self.addEventListener("install", () => void self.skipWaiting());
clientsClaim();
