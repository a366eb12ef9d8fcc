import type { ReactNode } from "react";
import { plural } from "../../../kit/format.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { STATS, type Stats } from "../api.ts";
import { useNumberKeys } from "../keys.ts";
import { ClassTable, usePreview } from "./ClassTable.tsx";

const GOOD_FOR = {
  strength: "Damage, accuracy",
  intelligence: "Spells, focus, traps",
  dexterity: "AC, accuracy, initiative",
  constitution: "Hit points",
};

interface Props {
  stats: Stats;
  onChange(stats: Stats): void;
  onDone(stats: Stats): void;
  onBack(): void;
  /** Shown beside the button that starts the run. */
  children: ReactNode;
}

export function PointBuy({ stats, onChange, onDone, onBack, children }: Props) {
  const preview = usePreview(stats);
  const { pool = 0, costs = {} } = preview.value ?? {};
  const left = (scores: Stats) =>
    STATS.reduce((sum, stat) => sum - (costs[scores[stat]] ?? Infinity), pool);
  const changed = (stat: keyof Stats, by: number) => ({ ...stats, [stat]: stats[stat] + by });
  const change = (stat: keyof Stats, by: number) =>
    left(changed(stat, by)) >= 0 && onChange(changed(stat, by));

  function press(digit: number) {
    const stat = STATS[(digit - 1) % 4];
    if (digit === 9) onDone(stats);
    else if (stat) change(stat, digit > 4 ? -1 : 1);
    else onBack();
  }
  useNumberKeys((digit) => ({ meaning: `scores ${digit}`, act: () => press(digit) }));

  return (
    <Loaded from={preview}>
      {({ sheets }) => (
        <div className="grid grid-cols-1 gap-2 short:col-span-2 short:grid-cols-2 short:gap-x-4 short:gap-y-0.5">
          <div className="text-center leading-none">
            <p role="status" className="text-lg leading-none text-gold">
              {left(stats)} of {plural(pool, "point")} left
            </p>
            <small className="text-sm leading-none text-dim">
              Raising these scores above 8 has cost {plural(pool - left(stats), "point")}.
            </small>
          </div>
          {STATS.map((stat, index) => (
            <div key={stat} className="flex items-center gap-2">
              <span className="flex-1 leading-none capitalize">
                <b>{stat}</b>{" "}
                <span className="block text-sm text-dim normal-case">{GOOD_FOR[stat]}</span>
              </span>
              <button
                type="button"
                className="button relative min-w-11 px-2"
                aria-keyshortcuts={`${index + 5}`}
                disabled={left(changed(stat, -1)) < 0}
                onClick={() => change(stat, -1)}
              >
                <kbd>{index + 5}</kbd>−<span className="sr-only">Less {stat}</span>
              </button>
              <output className="w-7 text-center text-xl font-bold">{stats[stat]}</output>
              <button
                type="button"
                className="button relative min-w-11 px-2"
                aria-keyshortcuts={`${index + 1}`}
                disabled={left(changed(stat, 1)) < 0}
                onClick={() => change(stat, 1)}
              >
                <kbd>{index + 1}</kbd>+<span className="sr-only">More {stat}</span>
              </button>
            </div>
          ))}
          <div className="short:col-start-2 short:row-span-6 short:row-start-1">
            <ClassTable sheets={sheets} />
          </div>
          <div className="grid grid-cols-[auto_1fr] gap-2">
            <button type="button" className="button" onClick={onBack}>
              <kbd>0</kbd> Back
            </button>
            <button
              type="button"
              className={`button py-0 ${left(stats) > 0 ? "" : "button-main"}`}
              onClick={() => onDone(stats)}
            >
              <kbd>9</kbd>{" "}
              <span className="leading-none">
                Keep these scores{" "}
                {left(stats) > 0 && (
                  <small className="block text-sm leading-none text-alarm">
                    and lose {plural(left(stats), "unspent point")}
                  </small>
                )}
              </span>
            </button>
          </div>
          {children}
        </div>
      )}
    </Loaded>
  );
}
