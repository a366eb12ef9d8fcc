/** The foot of an adventure's card: what stands in its way, and the orders that can be given. */
import { useState } from "react";
import { plural } from "../../../kit/format.ts";
import { useStore } from "../../../kit/store.ts";
import { type Action, affordable, RESOURCES } from "../api.ts";
import {
  canSetOut,
  isUnder,
  MOST_PARTIES_UNDER_CAPTAINS,
  orderFor,
  priceOfRest,
} from "../readiness.ts";
import { waitInWords } from "../timing.ts";
import { inWords } from "./Amounts.tsx";
import { useJustChanged } from "./orders.ts";
import type { ListProps } from "./QuestRow.tsx";

type Props = ListProps & { action: Action };

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function Hindrance({ action, realm, now }: Omit<Props, "store" | "orders">) {
  if (action.status !== "available" || canSetOut(realm, action)) return null;
  const { missing, covered_at } = action;
  const unmade = RESOURCES.filter((each) => missing[each] && !realm.income.per_minute[each]);
  const [lack, outlook] = affordable(action)
    ? [
        "No captain is free.",
        `By your edict, only ${MOST_PARTIES_UNDER_CAPTAINS} parties can be out.`,
      ]
    : [
        `You are short of ${inWords(missing)}.`,
        covered_at
          ? `Income covers that in ${waitInWords(covered_at, now)}.`
          : unmade.length
            ? `You have no income of ${EITHER.format(unmade)}. A labour would bring some.`
            : "Your stores will be full before income covers that.",
      ];
  return (
    <p className="leading-tight">
      <b className="text-alarm">{lack}</b> {outlook}
      {orderFor(realm, action) && <b> It is in the queue.</b>}
    </p>
  );
}

export function CardOrders({ action, store, realm, orders }: Props) {
  const [retryWanted, setRetryWanted] = useState(false);
  const waiting = useStore(store.waiting);
  const { running, status } = action;
  const [order, ready] = [orderFor(realm, action), canSetOut(realm, action)];
  const rest = status === "available" ? priceOfRest(realm, action) : null;
  const settling = useJustChanged(`${status} ${ready} ${rest === null} ${Boolean(order)}`);
  const room = Boolean(order) || realm.queue.length < realm.queue_size;
  const ordered = Boolean(order ?? running);
  const retry = ordered ? Boolean(order?.retry) : retryWanted && room;
  const busy = orders.waits(action) || orders.waitsForQueue(action);
  if (status === "complete") return null;

  function enqueue() {
    orders.dismiss();
    void store.enqueue(action, retry, "map");
  }
  const main = (label: string, onClick: () => void, disabled = false) => (
    <button
      type="button"
      className="button button-main"
      aria-busy={busy}
      {...{ onClick, disabled }}
    >
      {label}
    </button>
  );

  return (
    <div className="card-orders" data-settling={settling}>
      {room && (
        <label className="flex min-h-8 items-center gap-2 leading-tight">
          <input
            type="checkbox"
            className="size-5 shrink-0"
            checked={retry}
            onChange={() =>
              ordered ? store.enqueue(action, !retry, "map") : setRetryWanted(!retry)
            }
          />
          Retry if it fails, paying each time
        </label>
      )}
      {rest !== null && (
        <button
          type="button"
          className="button"
          aria-busy={waiting.includes(`buy for ${action.id}`)}
          onClick={() => store.buyRest(action)}
        >
          Buy the rest for {plural(rest, "coin")}
        </button>
      )}
      {running ? (
        !isUnder(realm, "patience") &&
        main(`Finish now for ${plural(orders.price(action), "coin")}`, () =>
          orders.finishNow(action, "map"),
        )
      ) : order ? (
        <button
          type="button"
          className="button"
          aria-busy={busy}
          onClick={() => store.dequeue(action, "map")}
        >
          Take out of the queue
        </button>
      ) : ready ? (
        main(
          action.attempts ? "Try again" : "Set out",
          retry ? enqueue : () => orders.start(action, "map"),
        )
      ) : (
        main(room ? "Queue it" : "The queue is full", enqueue, !room)
      )}
    </div>
  );
}
