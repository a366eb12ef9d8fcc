/** Telling the query cache, in this tab and the others, that what it holds may be out of date. */
import { mutate, SWRConfig } from "swr";
import { noteChange } from "./freshness.ts";
import { Store } from "./store.ts";
import { linkTabs } from "./tabs.ts";

/** The keys of the queries on screen, once for each component that shows one. */
export const onScreen: string[] = [];

/** Counts this tab's invalidations. */
export const invalidations = new Store(0);

const tellOtherTabs = linkTabs("cache", refetch);

export function invalidate(): void {
  invalidations.set(invalidations.get() + 1);
  tellOtherTabs();
  refetch();
}

/** Fetches what is on screen again, though nothing is known to have changed. */
export function reloadScreen(): void {
  for (const key of new Set(onScreen)) void mutate(key);
}

/** What is on screen stays while it is fetched again. The rest is forgotten, so never shown stale. */
export function refetch(): void {
  noteChange();
  const { cache } = SWRConfig.defaultValue;
  for (const key of [...cache.keys()]) {
    void mutate(key);
    if (!onScreen.includes(key)) cache.delete(key);
  }
}
