import { clockTime, percent } from "../../../kit/format.ts";
import type { Realm } from "../api.ts";
import { secondsUntil } from "../timing.ts";
import { ActionIcon } from "./ActionIcon.tsx";
import { Amounts, amountsOf, inWords } from "./Amounts.tsx";
import { FinishButton } from "./Markers.tsx";
import type { Orders } from "./orders.ts";

/** The adventures that are still to be completed. */
export function Quests({ realm, orders, now }: { realm: Realm; orders: Orders; now: number }) {
  const left = realm.actions.filter(({ status }) => status !== "complete");
  const done = realm.actions.length - left.length;
  return (
    <>
      <h2 className="flex items-baseline justify-between font-display text-2xl">
        Adventures
        <span className="font-sans text-sm text-dim">
          {done} of {realm.actions.length} complete
        </span>
      </h2>
      <div className="h-1.5 shrink-0 rounded bg-ink/15">
        <div
          className="h-full rounded bg-cyan transition-all duration-700"
          style={{ width: percent(done / realm.actions.length) }}
        />
      </div>
      {left.length === 0 && <p className="py-6 text-center italic">Nothing is left to conquer.</p>}
      <ul className="-mx-1.5">
        {left.map((action) => {
          const missing = inWords(action.missing);
          return (
            <li
              key={action.id}
              className={`flex items-center border-b border-edge/50 ${orders.shown === action ? "bg-white/45" : ""}`}
            >
              <button
                type="button"
                className="flex min-w-0 flex-1 items-center gap-2 px-1.5 py-1 text-left leading-tight -outline-offset-2"
                {...orders.handlers(action)}
              >
                <ActionIcon
                  action={action}
                  className={`size-8 ${missing && !action.running ? "opacity-40" : ""}`}
                />
                <span className="min-w-0 flex-1">
                  <span className="block font-bold break-words">{action.title}</span>
                  <span className="block text-sm">
                    {action.running ? (
                      <i>Back in {clockTime(secondsUntil(action.running.ends_at, now))}</i>
                    ) : missing ? (
                      <span className="text-alarm">Short of {missing}</span>
                    ) : (
                      <Amounts of={amountsOf(action.cost)} brief />
                    )}
                  </span>
                </span>
                {!action.running && (
                  <span className="text-right text-sm">
                    <b className="block">{Math.round(action.chance * 100)}%</b>
                    <span className="text-dim">{clockTime(action.time)}</span>
                  </span>
                )}
              </button>
              {action.running && (
                <FinishButton
                  action={action}
                  orders={orders}
                  className="relative mr-1.5 min-h-9 px-2"
                />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
