/** The adventures on the map. */

import type { CSSProperties } from "react";
import { clockTime, figure } from "../../../kit/format.ts";
import { type Action, affordable, onMap, type Realm } from "../api.ts";
import type { Place } from "../realmStore.ts";
import { Settlement } from "../render/Settlement.tsx";
import { progress, secondsUntil } from "../timing.ts";
import { ActionIcon, chiefSkill } from "./ActionIcon.tsx";
import { nameOf, Sign } from "./Amounts.tsx";
import { type Orders, useJustReturned } from "./orders.ts";
import "./capital.css";

export function at(x: number, y: number): CSSProperties {
  return { left: onMap(x), top: onMap(y) };
}

interface Props {
  action: Action;
  realm: Realm;
  orders: Orders;
  now: number;
}

export function Marker({ action, realm, orders, now }: Props) {
  const { running, status } = action;
  const turn = status === "available" ? realm.queue.findIndex(({ id }) => id === action.id) + 1 : 0;
  const patient = realm.edicts.some(({ id, in_force }) => id === "patience" && in_force);
  return (
    <div
      className="marker"
      data-site={action.id}
      data-status={status}
      data-skill={chiefSkill(action)}
      data-dear={status === "available" && !affordable(action)}
      data-settling={useJustReturned(action)}
      data-shown={orders.shown === action}
      style={{ ...at(action.x, action.y), "--done": progress(running, now) } as CSSProperties}
    >
      <button
        type="button"
        aria-label={`${action.title}: ${status}`}
        aria-description={turn ? `Number ${turn} in the queue` : undefined}
        {...orders.handlers(action, "map")}
      >
        {status === "complete" ? (
          <Settlement
            land={realm.level}
            skill={chiefSkill(action)}
            house={realm.house}
            seed={(action.x + action.y * 7) % 31}
          />
        ) : (
          <>
            <ActionIcon action={action} className="size-[72%]" />
            <span className="marker-skill">
              <Sign of={chiefSkill(action)} className="size-full" />
            </span>
          </>
        )}
      </button>
      {turn > 0 && (
        <span className="marker-queued" aria-hidden="true">
          <b>{turn}</b>
        </span>
      )}
      {running && (
        <>
          <span role="timer" className="marker-countdown">
            {clockTime(secondsUntil(running.ends_at, now))}
          </span>
          {!patient && (
            <FinishButton action={action} orders={orders} place="map" className="marker-price" />
          )}
        </>
      )}
    </div>
  );
}

interface FinishProps {
  action: Action;
  orders: Orders;
  place: Place;
  className: string;
}

export function FinishButton({ action, orders, place, className }: FinishProps) {
  const price = orders.price(action);
  return (
    <button
      type="button"
      className={`price ${className}`}
      title="Pay to finish now"
      onClick={() => orders.finishNow(action, place)}
    >
      <span className="font-normal">Finish</span>
      <span className="sr-only"> “{action.title}” now for </span>
      <span className="flex items-center gap-0.5">
        <Sign of="coins" className="size-3.5" />
        {figure(price)}
      </span>
      <span className="sr-only"> {nameOf(["coins", price])}</span>
    </button>
  );
}
