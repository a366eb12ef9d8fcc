/** One shelf of creations, a page at a time. */
import { type ReactNode, useRef } from "react";
import { visit } from "../account.ts";
import { api, type Schemas } from "../api.ts";
import { useQuery } from "../query.ts";
import { useStore } from "../store.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { usePages } from "../ui/usePages.tsx";
import type { Creation } from "./creation.ts";

const PAGE_SIZE = 12;

/** What narrows and orders everyone's listed creations. */
export interface CreationFilter {
  order?: "newest" | "most_played" | "most_liked";
  author?: string;
  title?: string;
  difficulty?: NonNullable<Creation["difficulty"]>;
  official?: boolean;
}

interface Props {
  kind: string;
  shelf: "mine" | "favourites" | "listed";
  filter?: CreationFilter;
  /** Names the list of cards. */
  label: string;
  className: string;
  whenEmpty: ReactNode;
  card(creation: Creation): ReactNode;
}

export function CreationPages(props: Props) {
  return <Pages key={JSON.stringify([props.shelf, props.filter])} {...props} />;
}

function Pages({ kind, shelf, filter, label, className, whenEmpty, card }: Props) {
  const top = useRef<HTMLDivElement>(null);
  const { cursor, more } = usePages<string>(() =>
    top.current?.scrollIntoView({ block: "nearest" }),
  );
  const stranger = useStore(visit)?.player === null;
  const query = { kind, cursor, limit: PAGE_SIZE };
  async function fetchPage(): Promise<Schemas["CreationPage"]> {
    if (shelf === "listed") {
      return api.get("/api/creations", { params: { query: { ...query, ...filter } } });
    }
    if (stranger) return { creations: [], next: null };
    return api.get(`/api/creations/${shelf}`, { params: { query } });
  }
  const page = useQuery(["creations", shelf, filter, query, stranger], fetchPage);
  return (
    <div className="relative grid grid-cols-1 gap-3">
      <div ref={top} className="absolute top-0" />
      <Loaded from={page}>
        {({ creations }) =>
          creations.length ? (
            <ul aria-label={label} className={className}>
              {creations.map((creation) => (
                <li key={creation.id} className="grid min-w-0 grid-cols-1">
                  {card(creation)}
                </li>
              ))}
            </ul>
          ) : (
            <div className="py-6 text-center text-dim">
              {cursor ? "There are no more." : whenEmpty}
            </div>
          )
        }
      </Loaded>
      {more(page.value?.next)}
    </div>
  );
}
