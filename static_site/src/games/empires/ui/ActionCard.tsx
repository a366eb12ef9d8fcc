import { X } from "lucide-react";
import type { CSSProperties } from "react";
import { clockTime, percent, plural } from "../../../kit/format.ts";
import type { Action, Realm } from "../api.ts";
import { onMap } from "../api.ts";
import { type Draft, total } from "../draft.ts";
import { secondsUntil } from "../timing.ts";
import { ActionIcon } from "./ActionIcon.tsx";
import { Amounts, amountsOf, COUNTED, inWords, Sign } from "./Amounts.tsx";
import { CARD_ID, type Orders, useJustReturned } from "./orders.ts";

interface Props {
  action: Action;
  realm: Realm;
  orders: Orders;
  now: number;
  draft: Draft;
}

/** Places a card by its marker, on the side with more room. */
export function beside({ x, y }: Pick<Action, "x" | "y">) {
  const style = { "--x": onMap(x), "--y": onMap(y) } as CSSProperties;
  return { "data-east": x > 500, "data-south": y > 520, style };
}

export function ActionCard({ action, realm, orders, now, draft }: Props) {
  const { running, status } = action;
  const missing = status === "available" && inWords(action.missing);
  return (
    <section
      id={CARD_ID}
      aria-label={action.title}
      className="parchment adventure-card"
      data-pinned={orders.pinned}
      data-settling={useJustReturned(action)}
      {...beside(action)}
    >
      <div className="flex items-center gap-2">
        <ActionIcon action={action} className="size-9" />
        <h3 className="flex-1 font-display text-xl leading-tight">{action.title}</h3>
        {orders.pinned && (
          <button
            type="button"
            className="icon-button -m-2"
            aria-label="Close"
            onClick={orders.dismiss}
          >
            <X aria-hidden />
          </button>
        )}
      </div>
      <p className="leading-tight text-dim italic">{action.story}</p>
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 border-t border-edge pt-1.5">
        <dt className="caption">Cost</dt>
        <dd>{inWords(action.cost) ? <Amounts of={amountsOf(action.cost)} /> : "Nothing"}</dd>
        <dt className="caption">Reward</dt>
        <dd>
          <Amounts of={amountsOf(action.reward)} signed />
        </dd>
        <dt className="caption">Time</dt>
        <dd className="font-bold">
          {running
            ? `${clockTime(secondsUntil(running.ends_at, now))} left`
            : clockTime(action.time)}
        </dd>
        <dt className="caption">Chance</dt>
        <dd>
          <b className="text-lg leading-none">{percent(action.chance)}</b>
          {status === "available" && <Reasons action={action} realm={realm} draft={draft} />}
        </dd>
      </dl>
      {missing && (
        <p className="leading-tight">
          <b className="text-alarm">You are short of {missing}.</b> Your realm's labours and market
          have more.
        </p>
      )}
      {status === "available" && !missing && total(draft) > 0 && (
        <p className="text-sm leading-tight font-bold text-cyan">
          This counts the points that you have placed. Setting out spends them.
        </p>
      )}
      {status === "complete" && <p className="font-bold text-lime">Complete.</p>}
      {orders.pinned && status === "available" && !missing && (
        <button
          type="button"
          className="button button-main"
          aria-busy={orders.waits(action)}
          onClick={() => orders.start(action, "map")}
        >
          {action.attempts ? "Try again" : "Set out"}
        </button>
      )}
      {orders.pinned && running && (
        <button
          type="button"
          className="button button-main"
          aria-busy={orders.waits(action)}
          onClick={() => orders.finishNow(action, "map")}
        >
          Finish now for {plural(orders.price(action), "coin")}
        </button>
      )}
    </section>
  );
}

function Reasons({ action, realm, draft }: Pick<Props, "action" | "realm" | "draft">) {
  return (
    <>
      <span className="text-sm text-dim">
        {action.chance === realm.best_chance
          ? ", the most there is"
          : ` = ${percent(realm.base_chance)} + your skills, as each matters here:`}
      </span>
      {action.reasons.map(({ skill, weight, adds }) => (
        <span key={skill} className="flex items-center gap-1.5 text-sm leading-tight">
          <Sign of={skill} className="size-3.5" />
          <span className="w-19">
            {COUNTED[skill][0]} {(realm.skills[skill] ?? 0) + (draft[skill] ?? 0)}
          </span>
          <span
            role="img"
            aria-label={`counts ${percent(weight)}`}
            className="h-1.5 flex-1 rounded bg-ink/15"
          >
            <span className="block h-full rounded bg-dim" style={{ width: percent(weight) }} />
          </span>
          <span className="w-12 text-right">+{percent(adds)}</span>
        </span>
      ))}
    </>
  );
}
