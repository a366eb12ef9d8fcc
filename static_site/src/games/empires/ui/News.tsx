/** Telling the player what has happened: as it happens, or in a summary on their return. */
import { useEffect, useEffectEvent, useState } from "react";
import type { Entry, Realm } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";
import { SOUNDS } from "../sound.ts";
import { AwaySummary, useBackToIncome } from "./AwaySummary.tsx";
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
  const [backToIncome, incomeTold] = useBackToIncome(realm);
  const unread = realm.news.filter(({ number }) => number > readThrough);
  // What was missed stays unread on the server until its summary is closed, and so outlives a reload.
  const missed =
    backToIncome || unread.some(({ at }) => Date.parse(realm.now) - Date.parse(at) > FRESH_MS);

  function markRead() {
    const through = unread.at(-1)?.number ?? readThrough;
    setReadThrough(through);
    incomeTold();
    store.markRead(through);
    if (unread.some(({ kind }) => kind === "level")) setLevelUp(true);
  }

  const tell = useEffectEvent((news: Entry[]) => {
    if (!news.length || !unread.length || missed || document.hidden) return;
    markRead();
    // The court's own dialog tells how an answer turned out, and has made its sound.
    const inCourt = document.querySelector("dialog[open]") !== null;
    const outcomes = unread.filter(
      ({ kind }) => kind !== "level" && kind !== "victory" && !(kind === "decided" && inCourt),
    );
    for (const { kind } of outcomes.filter(({ kind }) => kind !== "decided"))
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
        <AwaySummary realm={realm} entries={unread} onClose={markRead} />
      ) : levelUp ? (
        <LevelUp realm={realm} onClose={() => setLevelUp(false)} />
      ) : (
        realm.won_at && <Victory store={store} realm={realm} wonAt={realm.won_at} />
      )}
    </>
  );
}
