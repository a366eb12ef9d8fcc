import { useState } from "react";
import { useStore } from "../../../kit/store.ts";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { type Realm, WARES } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";
import { Amounts } from "./Amounts.tsx";
import { MoveFailure } from "./MoveFailure.tsx";

const LOTS = { 1: "×1", 10: "×10", 100: "×100" };
/** Lots are offered to a realm that could buy this many of every ware. */
const LOTS_FROM = 10;

export function Market({ store, realm }: { store: RealmStore; realm: Realm }) {
  const waiting = useStore(store.waiting);
  const [lot, setLot] = useState(1);
  const rich = WARES.every((ware) => realm.resources.coins >= LOTS_FROM * realm.market[ware]);
  return (
    <section aria-label="Market" className="grid grid-cols-2 gap-1">
      <div className="col-span-2 flex h-8 items-center justify-between *:py-0 [&_button]:min-h-8">
        <h3 className="font-display text-xl">Market</h3>
        {rich || lot > 1 ? (
          <Tabs<string>
            label="How many at once"
            options={LOTS}
            value={String(lot)}
            onChange={(picked) => setLot(Number(picked))}
          />
        ) : (
          <span className="text-sm text-dim">dear, but at once</span>
        )}
      </div>
      {WARES.map((ware) => (
        <button
          key={ware}
          type="button"
          className="button flex-wrap content-center gap-x-1 gap-y-0 px-0 text-sm font-normal"
          aria-busy={waiting.includes(`buy ${ware}`)}
          onClick={() => store.buy(ware, lot)}
        >
          <span className="sr-only">Buy </span>
          <Amounts of={[[ware, lot]]} brief /> for{" "}
          <Amounts of={[["coins", lot * realm.market[ware]]]} brief />
        </button>
      ))}
      <MoveFailure store={store} place="market" className="col-span-2" />
    </section>
  );
}
