import { useState } from "react";
import { clockTime, percent } from "../../../kit/format.ts";
import type { Alliance } from "../api.ts";
import { secondsUntil } from "../timing.ts";
import { Amounts, amountsOf, COUNTED } from "./Amounts.tsx";
import type { Allies } from "./useAlliance.ts";

export function Raids({
  alliance,
  now,
  ask,
}: {
  alliance: Alliance;
  now: number;
  ask: Allies["ask"];
}) {
  const { raid, members, targets, next_raid: number } = alliance;
  const [size, setSize] = useState(2);
  const pledged = members.filter(({ raiding }) => raiding);
  return (
    <section aria-label="Raids" className="grid gap-2">
      <h3 className="flex items-center justify-between font-display text-xl">
        Joint raids
        {!raid && members.length > 2 && (
          <select
            aria-label="Raiders"
            className="field w-auto font-sans"
            value={size}
            onChange={(event) => setSize(Number(event.target.value))}
          >
            {members
              .slice(1)
              .map((_, index) => index + 2)
              .map((count) => (
                <option key={count} value={count}>
                  {count} raiders
                </option>
              ))}
          </select>
        )}
      </h3>
      {members.length < 2 && (
        <p className="text-dim italic">A raid needs an ally. Share the link.</p>
      )}
      {targets
        .filter(({ id }) => !raid || raid.target === id)
        .map((target) => (
          <div
            key={target.id}
            className="flex items-center gap-2 border-t border-edge pt-1.5 text-sm leading-snug"
          >
            <div className="flex-1">
              <b className="block text-base">{target.title}</b>
              <p>
                Each stakes <Amounts of={amountsOf(target.stake)} brief />
              </p>
              <p>
                Each wins <Amounts of={amountsOf(target.share)} brief />
              </p>
              <p className="text-dim">
                {raid
                  ? `${percent(raid.chance)} chance. ${raid.mustering ? `${pledged.length} of ${raid.size} have pledged; refunded in` : "Back in"} ${clockTime(secondsUntil(raid.due_at, now))}.`
                  : `${clockTime(target.time)}. ${percent(target.base_chance)}, +1% for each raider's point of ${target.helped_by.length > 2 ? "any skill" : target.helped_by.map((skill) => COUNTED[skill][0]).join(" or ")}.`}
              </p>
            </div>
            {!raid && (
              <button
                type="button"
                className="button"
                aria-label={`Call: ${target.title}`}
                disabled={members.length < 2}
                onClick={() =>
                  ask("POST", "/raid", {
                    number,
                    target: target.id,
                    size: Math.min(size, members.length),
                  })
                }
              >
                Call
              </button>
            )}
            {raid?.mustering && !pledged.some(({ me }) => me) && (
              <button
                type="button"
                className="button button-main"
                onClick={() => ask("POST", "/raid/join", { number: raid.number })}
              >
                Pledge
              </button>
            )}
          </div>
        ))}
    </section>
  );
}
