/** What happened, and what came in, while the player was away. */
import { useEffect, useEffectEvent, useState } from "react";
import { useSettling } from "../../../kit/guard.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { type Entry, RESOURCES, type Realm } from "../api.ts";
import { isNothing, storesAreFull } from "../income.ts";
import { type Amount, Amounts, amountsOf, COUNTED, type Counted } from "./Amounts.tsx";
import { Headline } from "./Records.tsx";

/** Income alone is worth a summary after this long. */
const AWAY_MINUTES = 10;
/** The server keeps no more unread outcomes than this. */
const MOST_NEWS = 60;

function hasGatheredLong({ income: { gathered, per_minute } }: Realm): boolean {
  return RESOURCES.some((each) => gathered[each] > per_minute[each] * AWAY_MINUTES);
}

/** Whether the player has come back to much income, on opening the page or returning to its tab. */
export function useBackToIncome(realm: Realm): [back: boolean, told: () => void] {
  const [back, setBack] = useState(() => hasGatheredLong(realm));
  const nothing = isNothing(realm.income.gathered);
  if (back && nothing) setBack(false);
  const returned = useEffectEvent(() => setBack(!nothing));
  useEffect(() => {
    // By the device's clock, which goes on while it sleeps.
    let hiddenAt = Date.now();
    function changed() {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > AWAY_MINUTES * 60_000) returned();
    }
    document.addEventListener("visibilitychange", changed);
    return () => document.removeEventListener("visibilitychange", changed);
  }, []);
  return [back, () => setBack(false)];
}

function sumOf(amounts: Amount[]): Amount[] {
  const total = (what: Counted) => amounts.reduce((sum, [it, n]) => sum + (it === what ? n : 0), 0);
  return (Object.keys(COUNTED) as Counted[])
    .map((what): Amount => [what, total(what)])
    .filter(([, howMany]) => Math.round(howMany * 10));
}

/** An adventure that the queue retried may have failed many times, which is told once. */
function withRepeatsJoined(entries: Entry[]): Entry[][] {
  const same = ({ kind, subject, number }: Entry) => (kind === "failure" && subject) || number;
  return [...new Set(entries.map(same))].map((key) => entries.filter((each) => same(each) === key));
}

function Outcome({ entries }: { entries: Entry[] }) {
  const [first] = entries;
  if (!first) return null;
  const title = entries.length > 1 ? `${first.title}, ${entries.length} times` : first.title;
  return (
    <li>
      <Headline of={{ ...first, title }} />
      <span className="text-sm">
        <Amounts of={sumOf(entries.flatMap(({ change }) => amountsOf(change)))} signed />
      </span>
    </li>
  );
}

interface Props {
  realm: Realm;
  entries: Entry[];
  onClose(): void;
}

export function AwaySummary({ realm, entries, onClose }: Props) {
  const gathered = amountsOf(realm.income.gathered);
  const paid = amountsOf(realm.income.queue_paid).map(([what, n]): Amount => [what, -n]);
  const lines = [gathered, paid]
    .filter(({ length }) => length)
    .concat(entries.map(({ change }) => amountsOf(change)));
  const totals = sumOf(lines.flat());
  return (
    <Dialog title="While you were away" className="parchment" onClose={onClose}>
      <ul className="*:border-t *:border-edge/60 *:py-1.5">
        {gathered.length > 0 && (
          <li>
            <b className="block leading-tight">Income</b>
            <i className="block leading-tight text-dim">
              {storesAreFull(realm, Date.parse(realm.now))
                ? `Your stores were full after ${realm.income.store_hours} hours.`
                : "The work went on without you."}
            </i>
            <span className="text-sm">
              <Amounts of={gathered} signed />
            </span>
          </li>
        )}
        {paid.length > 0 && (
          <li>
            <b className="block leading-tight">Parties sent from the queue</b>
            <span className="text-sm">
              <Amounts of={paid} signed />
            </span>
          </li>
        )}
        {entries.length >= MOST_NEWS && (
          <li className="text-dim italic">These are the latest. The chronicle has the rest.</li>
        )}
        {withRepeatsJoined(entries).map((alike) => (
          <Outcome key={alike[0]?.number} entries={alike} />
        ))}
      </ul>
      <div className="sticky -bottom-5 -mx-5 -mb-5 grid gap-2 border-t border-edge bg-panel px-5 py-3 short:-bottom-2 short:-mb-2 short:py-2">
        {lines.length > 1 && totals.length > 0 && (
          <p className="leading-tight">
            In all: <Amounts of={totals} signed />
          </p>
        )}
        <button
          type="button"
          className="button button-main"
          data-settling={useSettling()}
          onClick={onClose}
        >
          To the map
        </button>
      </div>
    </Dialog>
  );
}
