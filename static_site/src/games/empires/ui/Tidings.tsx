/** Telling the player what has happened: as it happens, or in a summary on their return. */
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { noteDelivery } from "../../../kit/outbox.ts";
import { useStore } from "../../../kit/store.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import type { Entry, Realm } from "../api.ts";
import type { Court } from "../court.ts";
import { SOUNDS } from "../sound.ts";
import { type Amount, Amounts, amountsOf, type Counted } from "./Amounts.tsx";
import { Flight } from "./Flight.tsx";
import { LevelUp, Victory } from "./Moments.tsx";
import { Told } from "./Records.tsx";

const SHOWN_MS = 6000;
const MOST_SHOWN = 2;
/** News older than this was not watched as it happened. */
const FRESH_MS = 4000;

export function Tidings({ court, realm }: { court: Court; realm: Realm }) {
  const [toasts, setToasts] = useState<Entry[]>([]);
  const [missed, setMissed] = useState<Entry[]>([]);
  const [levelUp, setLevelUp] = useState(false);
  const told = useRef(0);
  const refusal = useStore(court.refusal);

  const tell = useEffectEvent((all: Entry[]) => {
    const news = all.filter(({ number }) => number > told.current);
    const [first, last] = [news[0], news.at(-1)];
    if (!first || !last || document.hidden) return;
    told.current = last.number;
    court.markRead(last.number);
    if (news.some(({ change }) => change.renown)) noteDelivery();
    if (news.some(({ kind }) => kind === "level")) setLevelUp(true);
    const outcomes = news.filter(({ kind }) => kind !== "level" && kind !== "victory");
    if (court.now() - Date.parse(first.at) > FRESH_MS) return setMissed([...missed, ...outcomes]);
    for (const { kind } of outcomes)
      SOUNDS[kind === "success" || kind === "failure" ? kind : "labour"]();
    setToasts((shown) => [...shown, ...outcomes].slice(-MOST_SHOWN));
    setTimeout(() => setToasts((shown) => shown.filter((each) => !news.includes(each))), SHOWN_MS);
  });
  useEffect(() => tell(realm.news), [realm.news]);
  useEffect(() => {
    const timer = refusal && setTimeout(() => court.refusal.set(null), SHOWN_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [court, refusal]);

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
        {refusal && <p className="parchment toast font-bold text-alarm">{refusal.text}</p>}
      </div>
      {toasts.map((entry) => (
        <Flight key={entry.number} entry={entry} />
      ))}
      {missed.length > 0 ? (
        <Summary entries={missed} onClose={() => setMissed([])} />
      ) : levelUp ? (
        <LevelUp realm={realm} onClose={() => setLevelUp(false)} />
      ) : (
        realm.won_at && <Victory court={court} realm={realm} wonAt={realm.won_at} />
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
      <button type="button" className="button button-main sticky bottom-0 w-full" onClick={onClose}>
        To the map
      </button>
    </Dialog>
  );
}
