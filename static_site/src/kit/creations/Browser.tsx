/** The creations of one kind: everyone's listed ones, the player's own, and their favourites. */
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import { visit } from "../account.ts";
import { api, type Schemas } from "../api.ts";
import { useQuery } from "../query.ts";
import { useStore } from "../store.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import type { Creation } from "./creation.ts";

const SHELVES = { mine: "Mine", favourites: "Favourites", listed: "Everyone's" };
const ORDERS = { newest: "Newest", most_played: "Most played", most_liked: "Most liked" };
const PAGE_SIZE = 12;

type Shelf = keyof typeof SHELVES;
type Order = keyof typeof ORDERS;

interface Props {
  kind: string;
  /** What players call several, such as "lists" or "stages". */
  nouns: string;
  /** Of the list of cards. */
  className: string;
  card(creation: Creation): ReactNode;
}

/** The shelf and order are kept in the address, so that Back from a creation returns to them. */
export function CreationBrowser(props: Props) {
  const [search, setSearch] = useSearchParams();
  const visitor = useStore(visit);
  const member = visitor?.player?.guest === false;
  const shelf = oneOf(SHELVES, search.get("shelf")) ?? (member ? "mine" : "listed");
  const order = oneOf(ORDERS, search.get("order")) ?? "newest";
  const show = (next: { shelf?: Shelf; order?: Order }) =>
    setSearch({ shelf, order, ...next }, { replace: true });
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap justify-between gap-2 max-sm:*:flex-[1_1_100%]">
        <Tabs
          label={`Whose ${props.nouns}`}
          options={SHELVES}
          value={shelf}
          onChange={(shelf) => show({ shelf })}
        />
        {shelf === "listed" && (
          <Tabs
            label="Order"
            options={ORDERS}
            value={order}
            onChange={(order) => show({ order })}
          />
        )}
      </div>
      <Pages key={`${shelf} ${order}`} {...props} shelf={shelf} order={order} />
    </div>
  );
}

function oneOf<T extends string>(options: Record<T, string>, value: string | null): T | undefined {
  return (Object.keys(options) as T[]).find((option) => option === value);
}

function Pages({
  kind,
  nouns,
  className,
  card,
  shelf,
  order,
}: Props & { shelf: Shelf; order: Order }) {
  const [cursors, setCursors] = useState<string[]>([]);
  const stranger = useStore(visit)?.player === null;
  const query = { kind, cursor: cursors.at(-1), limit: PAGE_SIZE };
  async function fetchPage(): Promise<Schemas["CreationPage"]> {
    if (shelf === "listed") {
      return api.get("/api/creations", { params: { query: { ...query, order } } });
    }
    if (stranger) return { creations: [], next: null };
    return api.get(`/api/creations/${shelf}`, { params: { query } });
  }
  const page = useQuery(["creations", shelf, order, query, stranger], fetchPage);
  const next = page.value?.next;
  const whenEmpty = {
    mine: `The ${nouns} that you make will be here.`,
    favourites: `The ${nouns} that you mark as favourites will be here.`,
    listed: `Nobody has shared any ${nouns} with everyone yet. Yours could be the first.`,
  }[shelf];
  return (
    <>
      <Loaded from={page}>
        {({ creations }) =>
          creations.length ? (
            <ul aria-label={SHELVES[shelf]} className={className}>
              {creations.map((creation) => (
                <li key={creation.id} className="grid min-w-0 grid-cols-1">
                  {card(creation)}
                </li>
              ))}
            </ul>
          ) : (
            <p className="py-6 text-center text-dim">
              {cursors.length ? "There are no more." : whenEmpty}
            </p>
          )
        }
      </Loaded>
      {(next || cursors.length > 0) && (
        <nav aria-label="Pages" className="flex items-center justify-center gap-3">
          <button
            type="button"
            className="button"
            disabled={!cursors.length}
            onClick={() => setCursors(cursors.slice(0, -1))}
          >
            <ChevronLeft size={16} aria-hidden /> Previous
          </button>
          <span role="status" className="text-sm text-dim">
            Page {cursors.length + 1}
          </span>
          <button
            type="button"
            className="button"
            disabled={!next}
            onClick={() => next && setCursors([...cursors, next])}
          >
            Next <ChevronRight size={16} aria-hidden />
          </button>
        </nav>
      )}
    </>
  );
}
