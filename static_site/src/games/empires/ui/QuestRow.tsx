/** One adventure in the list: its terms, how it stands, and the order that suits it. */
import { Hourglass, ListPlus, ListX, Repeat } from "lucide-react";
import { clockTime } from "../../../kit/format.ts";
import { type Action, affordable, type Realm } from "../api.ts";
import { eachResource, isNothing } from "../income.ts";
import { canSetOut, hasBegun, isUnder, orderFor } from "../readiness.ts";
import type { RealmStore } from "../realmStore.ts";
import { secondsUntil, waitInWords } from "../timing.ts";
import { ActionIcon } from "./ActionIcon.tsx";
import { Amounts, amountsOf, COUNTED, Sign } from "./Amounts.tsx";
import { FinishButton } from "./Markers.tsx";
import { MoveFailure } from "./MoveFailure.tsx";
import { type Orders, useJustChanged, useJustReturned } from "./orders.ts";

export interface ListProps {
  store: RealmStore;
  realm: Realm;
  orders: Orders;
  now: number;
}

type Props = ListProps & { action: Action };

const OFFERS = {
  queue: [ListPlus, "Queue", "Set out, and pay, as soon as you can"],
  persist: [Repeat, "Persist", "Set out now, and retry from the queue after each failure"],
  unqueue: [ListX, "Cancel", "Take it out of the queue"],
} as const;

export function QuestRow(props: Props) {
  const { action, store, realm, orders, now } = props;
  const { status, cost, reward } = action;
  const dim = status === "complete" || (status === "available" && !affordable(action));
  // Plunder is left to the card, and so is renown, which is the same throughout a land.
  return (
    <li
      className={`relative border-b border-edge/50 ${orders.shown === action ? "bg-white/45" : ""}`}
      data-settling={useJustReturned(action)}
    >
      <button type="button" className="quest" {...orders.handlers(action, "list")}>
        <span className="flex items-center gap-1.5">
          <ActionIcon action={action} className={`size-6 ${dim ? "opacity-40" : ""}`} />
          <b className="min-w-0 flex-1 break-words">{action.title}</b>
          <b className="flex items-center gap-0.5 text-sm">
            <Sign of={action.best_skill} />
            <span className="sr-only">Best with {COUNTED[action.best_skill][0]}, chance </span>
            {Math.round(action.chance * 100)}%
          </b>
        </span>
        <span className="quest-line mr-13">
          <span className="sr-only">Cost: </span>
          {isNothing(cost) ? (
            "Free"
          ) : (
            <Amounts of={amountsOf(eachResource((each) => -cost[each]))} brief />
          )}
          <span className="flex items-center gap-0! text-dim">
            <Hourglass size={13} aria-hidden />
            <span className="sr-only">Time: </span>
            {clockTime(action.time)}
          </span>
        </span>
        <span className="quest-line mr-13 text-lime">
          <span className="sr-only">Reward: </span>
          <Amounts of={amountsOf({ ...reward, renown: 0 })} signed brief />
        </span>
        <span className="quest-line">
          <Standing action={action} realm={realm} now={now} />
        </span>
      </button>
      <Offer {...props} />
      <MoveFailure store={store} place="list" action={action} className="row-failure" />
    </li>
  );
}

function offerFor(realm: Realm, action: Action): keyof typeof OFFERS | "finish" | null {
  if (action.running) return isUnder(realm, "patience") ? null : "finish";
  if (action.status === "complete") return null;
  if (orderFor(realm, action)) return "unqueue";
  if (!canSetOut(realm, action)) return "queue";
  return hasBegun(realm) ? "persist" : null;
}

/** Income and the queue change it by themselves, perhaps under a finger. */
function Offer({ action, store, realm, orders }: Props) {
  const offer = offerFor(realm, action);
  const settling = useJustChanged(offer);
  if (!offer) return null;
  if (offer === "finish") {
    return (
      <span data-settling={settling}>
        <FinishButton action={action} orders={orders} place="list" className="row-price" />
      </span>
    );
  }
  const [Icon, label, hint] = OFFERS[offer];
  const full = offer !== "unqueue" && realm.queue.length >= realm.queue_size;
  return (
    <button
      type="button"
      className="row-price row-offer disabled:opacity-40"
      title={full ? "The queue is full" : hint}
      disabled={full}
      aria-label={`${label} “${action.title}”`}
      aria-busy={orders.waitsForQueue(action)}
      data-settling={settling}
      onClick={() =>
        offer === "unqueue"
          ? store.dequeue(action, "list")
          : store.enqueue(action, offer === "persist", "list")
      }
    >
      <Icon size={16} aria-hidden />
      {label}
    </button>
  );
}

function Standing({ action, realm, now }: Pick<Props, "action" | "realm" | "now">) {
  const { running, covered_at } = action;
  const order = orderFor(realm, action);
  if (action.status === "complete") return <b className="text-lime">Complete</b>;
  if (running) {
    const left = clockTime(secondsUntil(running.ends_at, now));
    return <i className="text-cyan">{`Back in ${left}${order ? ", and will retry" : ""}`}</i>;
  }
  if (canSetOut(realm, action))
    return (
      <i className="text-dim">{action.attempts ? "Ready to try again" : "Ready to set out"}</i>
    );
  if (affordable(action)) return <span className="text-alarm">No captain is free</span>;
  return (
    <>
      <span className="text-alarm">Short of </span>
      <Amounts of={amountsOf(action.missing)} brief />
      {covered_at && <i className="text-dim"> for {waitInWords(covered_at, now)}</i>}
    </>
  );
}
