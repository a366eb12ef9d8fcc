/** What stands and moves on the map. */
import { Check } from "lucide-react";
import type { CSSProperties } from "react";
import { clockTime, figure } from "../../../kit/format.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import type { Action, Realm } from "../api.ts";
import { secondsUntil } from "../timing.ts";
import { ActionIcon, chiefSkill } from "./ActionIcon.tsx";
import { inWords, Sign } from "./Amounts.tsx";
import type { Orders } from "./orders.ts";

/** The share of an adventure spent marching out, and again marching home. */
const MARCH = 0.4;

function progress({ running }: Action, now: number): number {
  if (!running) return 0;
  const [start, end] = [Date.parse(running.started_at), Date.parse(running.ends_at)];
  return Math.min(1, Math.max(0, (now - start) / (end - start)));
}

function at(x: number, y: number): CSSProperties {
  return { left: `${x / 10}%`, top: `${y / 10}%` };
}

export function Marker({ action, orders, now }: { action: Action; orders: Orders; now: number }) {
  const { running, status } = action;
  return (
    <div
      className="marker"
      data-site={action.id}
      data-status={status}
      data-skill={chiefSkill(action)}
      data-dear={status === "available" && inWords(action.missing) !== ""}
      data-shown={orders.shown === action}
      style={{ ...at(action.x, action.y), "--done": progress(action, now) } as CSSProperties}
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
      aria-label={`Finish “${action.title}” now for ${price} coins`}
      onClick={() => orders.finishNow(action)}
    >
      <Sign of="coins" className="size-3.5" />
      {price}
    </button>
  );
}

export function Parties({ realm, now }: { realm: Realm; now: number }) {
  const [homeX, homeY] = realm.land.castle;
  const abroad = realm.actions.filter(({ running }) => running);
  return (
    <div className="pointer-events-none absolute inset-0" aria-hidden="true">
      <svg className="absolute size-full" aria-hidden="true">
        {abroad.map(({ id, x, y }) => (
          <line
            key={id}
            className="trail"
            x1={`${homeX / 10}%`}
            y1={`${homeY / 10}%`}
            x2={`${x / 10}%`}
            y2={`${y / 10}%`}
          />
        ))}
      </svg>
      {abroad.map((action) => {
        const done = progress(action, now);
        const out = Math.min(done, 1 - done, MARCH) / MARCH;
        const place = at(homeX + (action.x - homeX) * out, homeY + (action.y - homeY) * out);
        return (
          <div key={action.id} className="party" style={place}>
            <Banner house={realm.house} className="absolute -top-3 left-2.5 h-5" />
            <svg viewBox="0 0 34 26" className="w-9" aria-hidden="true">
              {[7, 27, 17].map((x) => (
                <g key={x} className="marcher" style={{ animationDelay: `${-x * 17}ms` }}>
                  <path d={`M${x + 4} 20V3M${x - 2} 25v-5m4 5v-5`} />
                  <path d={`M${x - 4} 21l1-8h6l1 8z`} fill="#a3261c" />
                  <circle cx={x} cy="10" r="3" fill="#e6dcc4" />
                </g>
              ))}
            </svg>
          </div>
        );
      })}
    </div>
  );
}
