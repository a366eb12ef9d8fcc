/** The creations of one kind: everyone's listed ones, the player's own, and their favourites. */

import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { visit } from "../account.ts";
import { useListing } from "../arcade.ts";
import { useStore } from "../store.ts";
import { Tabs } from "../ui/Tabs.tsx";
import type { Creation } from "./creation.ts";
import { CreationPages } from "./Pages.tsx";

const OWN_SHELVES = { mine: "Mine", favourites: "Favourites" };
const SHELVES = { ...OWN_SHELVES, listed: "Everyone's" };
const ORDERS = { newest: "Newest", most_played: "Most played", most_liked: "Most liked" };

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
  const listing = useListing();
  const shelves = (listing ? SHELVES : OWN_SHELVES) as typeof SHELVES;
  const shelf = oneOf(shelves, search.get("shelf")) ?? (member || !listing ? "mine" : "listed");
  const order = oneOf(ORDERS, search.get("order")) ?? "newest";
  const show = (next: { shelf?: Shelf; order?: Order }) =>
    setSearch({ shelf, order, ...next }, { replace: true });
  const whenEmpty = {
    mine: `The ${props.nouns} that you make will be here.`,
    favourites: `The ${props.nouns} that you mark as favourites will be here.`,
    listed: `Nobody has shared any ${props.nouns} with everyone yet. Yours could be the first.`,
  }[shelf];
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap justify-between gap-2 max-sm:*:flex-[1_1_100%]">
        <Tabs
          label={`Whose ${props.nouns}`}
          options={shelves}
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
      <CreationPages
        {...props}
        shelf={shelf}
        filter={{ order }}
        label={SHELVES[shelf]}
        whenEmpty={whenEmpty}
      />
    </div>
  );
}

function oneOf<T extends string>(options: Record<T, string>, value: string | null): T | undefined {
  return (Object.keys(options) as T[]).find((option) => option === value);
}
