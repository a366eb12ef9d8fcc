import { X } from "lucide-react";
import { type CSSProperties, type RefObject, useEffect, useRef } from "react";
import { focusIsAdrift } from "../../../kit/focus.ts";
import { clockTime, percent } from "../../../kit/format.ts";
import type { Action } from "../api.ts";
import { onMap } from "../api.ts";
import { type Draft, total } from "../draft.ts";
import { isNothing } from "../income.ts";
import { canSetOut } from "../readiness.ts";
import { secondsUntil } from "../timing.ts";
import { ActionIcon } from "./ActionIcon.tsx";
import { Amounts, amountsOf, COUNTED, inWords, Sign } from "./Amounts.tsx";
import { CardOrders, Hindrance } from "./CardOrders.tsx";
import { CARD_ID, useJustReturned } from "./orders.ts";
import type { ListProps } from "./QuestRow.tsx";

type Props = ListProps & { action: Action; draft: Draft };

/** Places a card by its marker, on the side with more room. */
export function beside({ x, y }: Pick<Action, "x" | "y">) {
  const style = { "--x": onMap(x), "--y": onMap(y) } as CSSProperties;
  return { "data-east": x > 500, "data-south": y > 520, style };
}

export function ActionCard({ action, store, realm, orders, now, draft }: Props) {
  const { running, status } = action;
  const card = useRef<HTMLElement>(null);
  useKeyboardFocus(card, orders.pinned);
  return (
    <section
      ref={card}
      id={CARD_ID}
      tabIndex={-1}
      aria-label={action.title}
      className="parchment adventure-card"
      data-pinned={orders.pinned}
      data-settling={useJustReturned(action)}
      {...beside(action)}
    >
      <div className="flex items-center gap-2">
        <ActionIcon action={action} className="size-9" />
        <h2 className="flex-1 font-display text-xl leading-tight">{action.title}</h2>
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
        {!isNothing(action.plunder) && (
          <>
            <dt className="caption">Plunder</dt>
            <dd>
              <Amounts of={amountsOf(action.plunder)} signed brief /> as well
            </dd>
          </>
        )}
        {!isNothing(action.salvage) && (
          <>
            <dt className="caption">Salvage</dt>
            <dd>
              <Amounts of={amountsOf(action.salvage)} signed brief /> if it fails
            </dd>
          </>
        )}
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
      <Hindrance action={action} realm={realm} now={now} />
      {canSetOut(realm, action) && total(draft) > 0 && (
        <p className="text-sm leading-tight font-bold text-cyan">
          This counts the points that you have placed. Setting out spends them.
        </p>
      )}
      {status === "complete" && <p className="font-bold text-lime">Complete.</p>}
      {orders.pinned && <CardOrders {...{ action, store, realm, orders, now }} />}
    </section>
  );
}

/** A card that is pinned from the keyboard takes the focus, and gives it back as it closes. */
function useKeyboardFocus(card: RefObject<HTMLElement | null>, pinned: boolean): void {
  useEffect(() => {
    const opener = document.querySelector<HTMLElement>(":focus-visible");
    if (!pinned || !opener) return;
    card.current?.focus({ preventScroll: true });
    return () => {
      if (focusIsAdrift()) opener.focus({ preventScroll: true });
    };
  }, [card, pinned]);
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
      {action.bonus !== 0 && (
        <span className="flex justify-between gap-1.5 text-sm leading-tight">
          Buildings, answers, edicts
          <span>{`${action.bonus > 0 ? "+" : "−"}${percent(Math.abs(action.bonus))}`}</span>
        </span>
      )}
    </>
  );
}
