/** The adventures on the map. */

import { Check } from "lucide-react";
import type { CSSProperties } from "react";
import { clockTime, figure } from "../../../kit/format.ts";
import { type Action, affordable, onMap } from "../api.ts";
import { progress, secondsUntil } from "../timing.ts";
import { ActionIcon, chiefSkill } from "./ActionIcon.tsx";
import { Sign } from "./Amounts.tsx";
import type { Orders } from "./orders.ts";

export function at(x: number, y: number): CSSProperties {
  return { left: onMap(x), top: onMap(y) };
}

export function Marker({ action, orders, now }: { action: Action; orders: Orders; now: number }) {
  const { running, status } = action;
  return (
    <div
      className="marker"
      data-site={action.id}
      data-status={status}
      data-skill={chiefSkill(action)}
      data-dear={status === "available" && !affordable(action)}
      data-shown={orders.shown === action}
      style={{ ...at(action.x, action.y), "--done": progress(running, now) } as CSSProperties}
    >
      <button type="button" aria-label={`${action.title}: ${status}`} {...orders.handlers(action)}>
        <ActionIcon action={action} className="size-[72%]" />
        {status === "complete" && <Check className="marker-badge bg-lime" aria-hidden />}
      </button>
      {running && (
        <>
          <span role="timer" className="marker-countdown">
            {clockTime(secondsUntil(running.ends_at, now))}
          </span>
          <FinishButton action={action} orders={orders} className="marker-price" />
        </>
      )}
    </div>
  );
}

export function FinishButton(props: { action: Action; orders: Orders; className: string }) {
  const { action, orders, className } = props;
  const price = figure(orders.price(action));
  return (
    <button
      type="button"
      className={`price ${className}`}
      title="Pay to finish now"
      onClick={() => orders.finishNow(action)}
    >
      <span className="font-normal">Finish</span>
      <span className="sr-only"> “{action.title}” now for </span>
      <Sign of="coins" className="size-3.5" />
      {price}
      <span className="sr-only"> coins</span>
    </button>
  );
}
