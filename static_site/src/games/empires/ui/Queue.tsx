/** The adventures that will set out by themselves. It lies below the list, so that it moves no row. */
import { ChevronDown, Repeat, X } from "lucide-react";
import { clockTime, plural } from "../../../kit/format.ts";
import { type Action, affordable, type Order, type Realm } from "../api.ts";
import { hasCaptain } from "../readiness.ts";
import { secondsUntil, waitInWords } from "../timing.ts";
import { ActionIcon } from "./ActionIcon.tsx";
import { Amounts, amountsOf } from "./Amounts.tsx";
import { MoveFailure } from "./MoveFailure.tsx";
import { useJustChanged } from "./orders.ts";
import type { ListProps } from "./QuestRow.tsx";

export function Queue({ store, realm, orders, now }: ListProps) {
  const queued = realm.queue.flatMap((order) => {
    const action = realm.actions.find(({ id }) => id === order.id);
    return action ? [{ order, action }] : [];
  });
  const settling = useJustChanged(queued.map(({ order }) => order.id).join());
  // Only the first to be paid for has a sure time, since it spends what the others count on.
  const [next] = queued
    .map(({ action }) => action)
    .filter(({ running, covered_at }) => !running && covered_at)
    .sort((a, b) => Date.parse(a.covered_at ?? "") - Date.parse(b.covered_at ?? ""));
  if (!queued.length) return null;
  return (
    <details open aria-label="Queue" className="parchment queue group" data-settling={settling}>
      <summary className="flex min-h-9 cursor-pointer items-center gap-2 -outline-offset-2">
        <span className="font-display text-xl">Queue</span>
        <span className="flex-1 text-sm text-dim">
          {queued.length} of {realm.queue_size}, paid as each sets out
        </span>
        <ChevronDown size={18} className="rotate-180 group-open:rotate-0" aria-hidden />
      </summary>
      <ol>
        {queued.map(({ order, action }) => (
          <li key={order.id} className="flex items-center gap-1 border-t border-edge/50 py-0.5">
            <ActionIcon action={action} className="size-6" />
            <span className="min-w-0 flex-1 text-sm leading-tight">
              <b className="block truncate">{action.title}</b>
              <span className="quest-line">
                <Prospect {...{ action, order, realm, now }} next={action === next} />
              </span>
            </span>
            <button
              type="button"
              className="stepper shrink-0 aria-pressed:border-cyan aria-pressed:bg-cyan aria-pressed:text-night"
              title="Try again after each failure"
              aria-label={`Retry “${action.title}” if it fails`}
              aria-pressed={order.retry}
              aria-busy={orders.waitsForQueue(action)}
              data-meaning={`retry ${order.id} ${order.retry}`}
              onClick={() => store.enqueue(action, !order.retry, "queue")}
            >
              <Repeat size={16} aria-hidden />
            </button>
            <button
              type="button"
              className="stepper shrink-0"
              title="Take it out of the queue"
              aria-label={`Take “${action.title}” out of the queue`}
              onClick={() => store.dequeue(action, "queue")}
            >
              <X size={16} aria-hidden />
            </button>
          </li>
        ))}
      </ol>
      {queued.map(({ action }) => (
        <MoveFailure key={action.id} store={store} place="queue" action={action} />
      ))}
    </details>
  );
}

interface ProspectProps {
  action: Action;
  order: Order;
  realm: Realm;
  now: number;
  next: boolean;
}

function Prospect({ action, order, realm, now, next }: ProspectProps) {
  const { running, covered_at } = action;
  if (running) {
    const left = clockTime(secondsUntil(running.ends_at, now));
    return <i>{`Back in ${left}, ${plural(order.tries_left, "try", "tries")} left`}</i>;
  }
  if (!hasCaptain(realm)) return <i>Waits for a captain</i>;
  if (affordable(action)) return <i>Setting out</i>;
  if (next && covered_at) return <i>Sets out in {waitInWords(covered_at, now)}</i>;
  return (
    <>
      {covered_at ? <i>Waits for </i> : <span className="text-alarm">Lacks </span>}
      <Amounts of={amountsOf(action.missing)} brief />
    </>
  );
}
