/** The gangs' work, which goes on until it is stopped. */
import type { CSSProperties } from "react";
import { clockTime } from "../../../kit/format.ts";
import { useStore } from "../../../kit/store.ts";
import type { Labour, Realm } from "../api.ts";
import { gangToMove } from "../readiness.ts";
import type { RealmStore } from "../realmStore.ts";
import { secondsUntil } from "../timing.ts";
import { Amounts, amountsOf, Sign } from "./Amounts.tsx";
import { MoveFailure } from "./MoveFailure.tsx";

interface Props {
  store: RealmStore;
  realm: Realm;
  now: number;
}

export function Labours(props: Props) {
  const { labours, gangs } = props.realm;
  const atWork = labours.filter(({ repeats }) => repeats).length;
  return (
    <section aria-label="Labours" className="grid gap-1">
      <h3 className="flex items-baseline justify-between font-display text-xl">
        Labours
        <span className="font-sans text-sm text-dim">
          {gangs > 1 ? `${atWork} of ${gangs} gangs at work` : "free, and they repeat"}
        </span>
      </h3>
      {labours.map((labour) => (
        <LabourButton key={labour.id} labour={labour} {...props} />
      ))}
      <MoveFailure store={props.store} place="labours" />
    </section>
  );
}

function LabourButton({ labour, store, realm, now }: Props & { labour: Labour }) {
  const { id, title, yields, time, ends_at, repeats } = labour;
  const waiting = useStore(store.waiting);
  const left = ends_at ? Math.min(time, secondsUntil(ends_at, now)) : time;
  const from = ends_at ? undefined : gangToMove(realm);
  const order = repeats ? "Stop" : ends_at ? "Resume" : from ? "Switch" : "Start";
  return (
    <button
      type="button"
      className="button labour"
      style={{ "--done": 1 - left / time } as CSSProperties}
      data-repeats={repeats}
      data-meaning={`labour ${id} ${repeats}`}
      aria-busy={waiting.includes(`labour ${id}`)}
      onClick={() => (repeats ? store.stopLabour(id) : store.labour(id, from?.id))}
    >
      <span>
        <b className="block">{title}</b>
        <Amounts of={amountsOf(yields)} signed />
        {ends_at && !repeats && <i className="text-dim">, last round</i>}
      </span>
      <span className="grid justify-items-end">
        <span className={ends_at ? "font-bold text-cyan" : "text-dim"}>{clockTime(left)}</span>
        <span className="flex items-center gap-0.5 text-dim italic">
          {order}
          {from && realm.gangs > 1 && (
            <>
              <span className="sr-only"> the gang from {from.id}</span>
              <Sign of={from.id} className="size-3.5" />
            </>
          )}
        </span>
      </span>
    </button>
  );
}
