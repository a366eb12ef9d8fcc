/** A word at the foot of the map, for a ruler whose realm stands idle. */
import { useSettling } from "../../../kit/guard.ts";
import { useStore } from "../../../kit/store.ts";
import { affordable, type Realm } from "../api.ts";
import { storesAreFull } from "../income.ts";
import { hasBegun } from "../readiness.ts";
import type { RealmStore } from "../realmStore.ts";
import { nextDue } from "../timing.ts";

const PLACE = "cartouche top-auto! bottom-0 font-sans! text-base! max-sm:text-sm!";

export function Advice({ store, realm, now }: { store: RealmStore; realm: Realm; now: number }) {
  if (realm.won_at) return null;
  if (storesAreFull(realm, now)) return <FullStores store={store} />;
  const advice = adviceFor(realm);
  return advice && <p className={PLACE}>{advice}</p>;
}

function adviceFor(realm: Realm): string | null {
  if (nextDue(realm)) return null;
  const open = realm.actions.filter(({ status }) => status !== "complete");
  if (open.some(affordable)) {
    if (hasBegun(realm)) return null;
    return realm.skill_points
      ? "Spend your skill points, then pick an adventure."
      : "Pick an adventure. Several can run at once.";
  }
  if (!realm.labours.some(({ repeats }) => repeats))
    return "Nothing is affordable. Labours are free.";
  return realm.queue.length ? null : "Queue an adventure for when you can pay.";
}

function FullStores({ store }: { store: RealmStore }) {
  const waiting = useStore(store.waiting).includes("empty stores");
  return (
    <p
      role="status"
      className={`${PLACE} pointer-events-auto! z-20 flex items-center gap-3 py-1 text-left!`}
      data-settling={useSettling()}
    >
      Your stores are full, so the buildings have stopped.
      <button
        type="button"
        className="button button-main shrink-0 px-3"
        aria-busy={waiting}
        onClick={() => store.emptyStores()}
      >
        Empty the stores
      </button>
    </p>
  );
}
