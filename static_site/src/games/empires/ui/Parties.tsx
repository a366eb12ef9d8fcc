/** The parties that march across the map. */
import { Banner } from "../../../kit/ui/Banner.tsx";
import { type Alliance, landOf, onMap, type Realm } from "../api.ts";
import { progress } from "../timing.ts";
import { at } from "./Markers.tsx";

/** The share of an adventure spent marching out, and again marching home. */
const MARCH = 0.4;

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
  const [homeX, homeY] = landOf(realm).castle;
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
            x1={onMap(homeX)}
            y1={onMap(homeY)}
            x2={onMap(x)}
            y2={onMap(y)}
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
              <span
                translate="no"
                className="absolute top-full left-1/2 z-10 -translate-x-1/2 rounded bg-panel px-1 text-xs whitespace-nowrap"
              >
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
