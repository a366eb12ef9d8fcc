/** Storing one build of the site, whole. */

export const CACHE = "arcade-site";
/** The key of the page that is shown for any address when there is no network. */
export const PAGE = "/index.html";

/** Few enough to leave room for a game's own requests. */
const AT_ONCE = 3;

/**
 * The page is replaced only once all its files are there, so an update that is cut short leaves the
 * last build whole. Other builds' files go when the asking tab is `alone`: another may need them.
 */
export async function keepRelease(release: string, alone: () => Promise<boolean>): Promise<void> {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const [list, page] = [`${release}.json`, `${release}.html`];
  if (!held.has(list)) await cache.add(list);
  const files: string[] = await (await stored(cache, list)).json();

  const missing = [...files, page].filter((file) => !held.has(file));
  async function fetchInTurn() {
    for (let file = missing.pop(); file; file = missing.pop()) await cache.add(file);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
  await cache.put(PAGE, await stored(cache, page));

  if (!(await alone())) return;
  const wanted = new Set([...files, list, page, PAGE]);
  for (const file of held) if (!wanted.has(file)) await cache.delete(file, { ignoreVary: true });
}

async function stored(cache: Cache, file: string): Promise<Response> {
  const response = await cache.match(file, { ignoreVary: true });
  if (!response) throw new Error(`${file} has gone from the cache.`);
  return response;
}
