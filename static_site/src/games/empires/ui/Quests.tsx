/** The list of adventures. Its rows keep their place and height while a player may be aiming. */
import { type RefObject, useEffect, useRef, useState } from "react";
import { clockTime, percent } from "../../../kit/format.ts";
import { type Action, affordable, type Realm } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";
import { secondsUntil } from "../timing.ts";
import { ActionIcon, chiefSkill } from "./ActionIcon.tsx";
import { Amounts, amountsOf, Sign } from "./Amounts.tsx";
import { FinishButton } from "./Markers.tsx";
import { MoveFailure } from "./MoveFailure.tsx";
import { type Orders, useJustReturned } from "./orders.ts";

const TIDY_EVERY_MS = 1500;
const IN_USE = "[data-open=true] *, :hover, :has(:focus-visible)";

interface Props {
  store: RealmStore;
  orders: Orders;
  now: number;
}

export function Quests({ realm, ...props }: Props & { realm: Realm }) {
  const list = useRef<HTMLUListElement>(null);
  const complete = realm.actions.filter(({ status }) => status === "complete").map(({ id }) => id);
  const tidied = useTidied(complete, list);
  const all = realm.actions.length;
  return (
    <>
      <h2 className="flex items-baseline justify-between font-display text-2xl">
        Adventures
        <span className="font-sans text-sm text-dim">
          {complete.length} of {all} complete
        </span>
      </h2>
      <div className="h-1.5 shrink-0 rounded bg-ink/15">
        <div
          className="h-full rounded bg-cyan transition-all duration-700"
          style={{ width: percent(complete.length / all) }}
        />
      </div>
      <ul ref={list} className="-mx-1.5">
        {realm.actions
          .filter(({ id }) => !tidied.includes(id))
          .map((action) => (
            <Row key={action.id} action={action} {...props} />
          ))}
      </ul>
      {complete.length === all && (
        <p className="py-6 text-center italic">Nothing is left to conquer.</p>
      )}
    </>
  );
}

/** The complete adventures that have left the list, which they do only while it is not in use. */
function useTidied(complete: string[], list: RefObject<HTMLElement | null>): string[] {
  const ids = JSON.stringify(complete);
  const [tidied, setTidied] = useState(ids);
  useEffect(() => {
    if (ids === tidied) return;
    const timer = setInterval(() => list.current?.matches(IN_USE) || setTidied(ids), TIDY_EVERY_MS);
    return () => clearInterval(timer);
  }, [ids, tidied, list]);
  return JSON.parse(tidied);
}

function Row({ action, store, orders, now }: Props & { action: Action }) {
  const { status, running } = action;
  const dim = status === "complete" || (status === "available" && !affordable(action));
  return (
    <li
      className={`relative border-b border-edge/50 ${orders.shown === action ? "bg-white/45" : ""}`}
      data-settling={useJustReturned(action)}
    >
      <button
        type="button"
        className="grid w-full grid-cols-[auto_1fr_3.5rem] items-center gap-1.5 px-1.5 py-1 text-left leading-tight -outline-offset-2"
        {...orders.handlers(action, "list")}
      >
        <ActionIcon action={action} className={`size-8 ${dim ? "opacity-40" : ""}`} />
        <span className="min-w-0">
          <span className="block font-bold break-words">{action.title}</span>
          <span className="flex h-5 items-center gap-1 overflow-hidden text-sm whitespace-nowrap *:flex-nowrap *:gap-x-1.5">
            <Standing action={action} now={now} />
          </span>
        </span>
        {status === "available" && (
          <span className="text-right text-sm leading-tight">
            <b className="flex items-center justify-end gap-0.5">
              <Sign of={chiefSkill(action)} />
              {Math.round(action.chance * 100)}%
            </b>
            <span className="text-dim">{clockTime(action.time)}</span>
          </span>
        )}
      </button>
      {running && (
        <FinishButton action={action} orders={orders} place="list" className="row-price" />
      )}
      <MoveFailure store={store} place="list" action={action} className="row-failure" />
    </li>
  );
}

function Standing({ action, now }: { action: Action; now: number }) {
  if (action.running) return <i>Back in {clockTime(secondsUntil(action.running.ends_at, now))}</i>;
  if (action.status === "complete") return <b className="text-lime">Complete</b>;
  if (affordable(action)) return <Amounts of={amountsOf(action.cost)} brief />;
  return (
    <>
      <span className="text-alarm">Short of </span>
      <Amounts of={amountsOf(action.missing)} brief />
    </>
  );
}
