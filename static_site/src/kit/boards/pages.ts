/** The stretch of a board that a reader has open: its first page, and those added at either end. */
import { useRef } from "react";
import type { Schemas } from "../api.ts";
import { type Loading, useQuery } from "../query.ts";

export type Way = "previous" | "next";
export type FetchPage = (query: {
  around?: "me";
  cursor?: string;
}) => Promise<Schemas["BoardPage"]>;

export type Stretch = Schemas["BoardPage"] & {
  aroundMe: boolean;
  /** The way in which each further page was added. */
  added: Way[];
};

export async function extended(stretch: Stretch, way: Way, fetchPage: FetchPage): Promise<Stretch> {
  const cursor = stretch[way];
  if (!cursor) return stretch;
  const page = await fetchPage({ cursor });
  // A player who has improved since the last page may come up twice.
  const kept = stretch.entries.filter(({ name }) => page.entries.every((e) => e.name !== name));
  const entries = way === "next" ? [...kept, ...page.entries] : [...page.entries, ...kept];
  return { ...stretch, entries, [way]: page[way], added: [...stretch.added, way] };
}

/** Fetching it again fetches every page that is open, so that the reader keeps their place. */
export function useStretch(
  board: string,
  fetchPage: FetchPage,
  aroundMe: boolean,
): Loading<Stretch> & { extend(way: Way): Promise<void> } {
  const open = useRef<Stretch>(undefined);
  async function load() {
    const added = open.current?.added ?? [];
    const first = await fetchPage(aroundMe ? { around: "me" } : {});
    let stretch: Stretch = { ...first, aroundMe, added: [] };
    for (const way of added) stretch = await extended(stretch, way, fetchPage);
    return stretch;
  }
  const query = useQuery(["board", board, aroundMe], load, { keepPreviousData: true });
  open.current = query.value?.aroundMe === aroundMe ? query.value : undefined;

  async function extend(way: Way) {
    const before = open.current;
    const after = before && (await extended(before, way, fetchPage));
    if (after && open.current === before) query.set(after);
  }
  return { ...query, extend };
}
