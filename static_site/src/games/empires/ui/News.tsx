/** Telling the player what has happened: as it happens, or in a summary on their return. */
import { useEffect, useEffectEvent, useState } from "react";
import { useSettling } from "../../../kit/guard.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import type { Entry, Realm } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";
import { SOUNDS } from "../sound.ts";
import { type Amount, Amounts, amountsOf, type Counted } from "./Amounts.tsx";
import { Flight } from "./Flight.tsx";
import { LevelUp, Victory } from "./Moments.tsx";
import { Told } from "./Records.tsx";

const SHOWN_MS = 6000;
const MOST_SHOWN = 2;
/** News older than this was not watched as it happened. */
const FRESH_MS = 4000;

export function News({ store, realm }: { store: RealmStore; realm: Realm }) {
  const [toasts, setToasts] = useState<Entry[]>([]);
  const [levelUp, setLevelUp] = useState(false);
  const [readThrough, setReadThrough] = useState(0);
  const unread = realm.news.filter(({ number }) => number > readThrough);
  // What was missed stays unread on the server until its summary is closed, and so outlives a reload.
  const missed = unread.some(({ at }) => Date.parse(realm.now) - Date.parse(at) > FRESH_MS);

  function markRead() {
    const through = unread.at(-1)?.number ?? readThrough;
    setReadThrough(through);
    store.markRead(through);
    if (unread.some(({ kind }) => kind === "level")) setLevelUp(true);
  }

  const tell = useEffectEvent((news: Entry[]) => {
    if (!news.length || !unread.length || missed || document.hidden) return;
    markRead();
    const outcomes = unread.filter(({ kind }) => kind !== "level" && kind !== "victory");
    for (const { kind } of outcomes)
      SOUNDS[kind === "success" || kind === "failure" ? kind : "labour"]();
    const others = (shown: Entry[]) => shown.filter((each) => !outcomes.includes(each));
    setToasts((shown) => [...others(shown), ...outcomes].slice(-MOST_SHOWN));
    setTimeout(() => setToasts(others), SHOWN_MS);
  });
  useEffect(() => tell(realm.news), [realm.news]);

  return (
    <>
      <div
        role="status"
        className="pointer-events-none absolute inset-x-3 bottom-3 z-40 grid justify-items-center gap-1.5"
      >
        {toasts.map((entry) => (
          <p key={entry.number} className="parchment toast">
            <Told entry={entry} />
          </p>
        ))}
      </div>
      {toasts.map((entry) => (
        <Flight key={entry.number} entry={entry} />
      ))}
      {missed ? (
        <Summary entries={unread} onClose={markRead} />
      ) : levelUp ? (
        <LevelUp realm={realm} onClose={() => setLevelUp(false)} />
      ) : (
        realm.won_at && <Victory store={store} realm={realm} wonAt={realm.won_at} />
      )}
    </>
  );
}

function Summary({ entries, onClose }: { entries: Entry[]; onClose(): void }) {
  const totals = new Map<Counted, number>();
  for (const [what, howMany] of entries.flatMap(({ change }) => amountsOf(change))) {
    totals.set(what, (totals.get(what) ?? 0) + howMany);
  }
  return (
    <Dialog title="While you were away" className="parchment" onClose={onClose}>
      <ul>
        {entries.map((entry) => (
          <li key={entry.number} className="border-t border-edge/60 py-1.5">
            <Told entry={entry} />
          </li>
        ))}
      </ul>
      {entries.length > 1 && totals.size > 0 && (
        <p className="border-t border-edge py-2">
          In all: <Amounts of={[...totals] as Amount[]} signed />
        </p>
      )}
      <button
        type="button"
        className="button button-main sticky bottom-0 w-full"
        data-settling={useSettling()}
        onClick={onClose}
      >
        To the map
      </button>
    </Dialog>
  );
}
