/** What stands and moves on the map. */
import { Check } from "lucide-react";
import type { CSSProperties } from "react";
import { clockTime, figure } from "../../../kit/format.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import type { Action, Alliance, Realm } from "../api.ts";
import { secondsUntil } from "../timing.ts";
import { ActionIcon, chiefSkill } from "./ActionIcon.tsx";
import { inWords, Sign } from "./Amounts.tsx";
import type { Orders } from "./orders.ts";

/** The share of an adventure spent marching out, and again marching home. */
const MARCH = 0.4;

function progress(running: { started_at: string; ends_at: string } | null, now: number): number {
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
      aria-label={`Finish “${action.title}” now for ${price} coins`}
      onClick={() => orders.finishNow(action)}
    >
      <Sign of="coins" className="size-3.5" />
      {price}
    </button>
  );
}

/** An ally's map is not this one, so their parties march to the site that holds the same place. */
export function Parties({
  realm,
  allies,
  now,
}: {
  realm: Realm;
  allies: Alliance["members"];
  now: number;
}) {
  const [homeX, homeY] = realm.land.castle;
  const own = realm.actions.flatMap(({ id, x, y, running }) =>
    running ? [{ key: id, x, y, running, house: realm.house, name: "" }] : [],
  );
  const theirs = allies.flatMap(({ me, name, house, parties }, seat) =>
    (me ? [] : parties).flatMap((running) => {
      const site = realm.actions[running.site % realm.actions.length];
      const out = site && progress(running, now) < 1;
      return out
        ? [{ key: `${seat} ${running.site}`, x: site.x, y: site.y, running, house, name }]
        : [];
    }),
  );
  return (
    <div className="pointer-events-none absolute inset-0" aria-hidden="true">
      <svg className="absolute size-full" aria-hidden="true">
        {own.map(({ key, x, y }) => (
          <line
            key={key}
            className="trail"
            x1={`${homeX / 10}%`}
            y1={`${homeY / 10}%`}
            x2={`${x / 10}%`}
            y2={`${y / 10}%`}
          />
        ))}
      </svg>
      {[...theirs, ...own].map(({ key, x, y, running, house, name }) => {
        const done = progress(running, now);
        const out = Math.min(done, 1 - done, MARCH) / MARCH;
        return (
          <div
            key={key}
            className="party"
            style={at(homeX + (x - homeX) * out, homeY + (y - homeY) * out)}
          >
            {name && (
              <span className="absolute top-full left-1/2 z-10 -translate-x-1/2 rounded bg-panel px-1 text-xs whitespace-nowrap">
                {name}
              </span>
            )}
            <Banner house={house} className="absolute -top-3 left-2.5 h-5" />
            <svg viewBox="0 0 34 26" className="w-9" aria-hidden="true">
              {[7, 27, 17].map((x) => (
                <g key={x} className="marcher" style={{ animationDelay: `${-x * 17}ms` }}>
                  <path d={`M${x + 4} 20V3M${x - 2} 25v-5m4 5v-5`} />
                  <path d={`M${x - 4} 21l1-8h6l1 8z`} fill={name ? "#2d5a7a" : "#a3261c"} />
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
