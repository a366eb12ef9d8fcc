import { useCallback, useState } from "react";
import { Loaded, useLoad } from "../../../kit/ui/Loaded.tsx";
import { fetchPreview, STATS, type Stats } from "../api.ts";
import { ClassTable } from "./ClassTable.tsx";
import { useNumberKeys } from "./Menu.tsx";

const GOOD_FOR = {
  strength: "Damage, accuracy",
  intelligence: "Spells, focus, traps",
  dexterity: "AC, accuracy, initiative",
  constitution: "Hit points",
};

export function PointBuy({ onDone, onBack }: { onDone(stats: Stats): void; onBack(): void }) {
  const [stats, setStats] = useState({
    strength: 10,
    intelligence: 10,
    dexterity: 10,
    constitution: 10,
  });
  const preview = useLoad(useCallback(() => fetchPreview(stats), [stats]));
  const { pool = 0, costs = {} } = preview.value ?? {};
  const left = (scores: Stats) =>
    STATS.reduce((sum, stat) => sum - (costs[scores[stat]] ?? Infinity), pool);
  const changed = (stat: keyof Stats, by: number) => ({ ...stats, [stat]: stats[stat] + by });
  const change = (stat: keyof Stats, by: number) =>
    left(changed(stat, by)) >= 0 && setStats(changed(stat, by));

  useNumberKeys((digit) => {
    const stat = STATS[(digit - 1) % 4];
    if (digit === 9) onDone(stats);
    else if (stat) change(stat, digit > 4 ? -1 : 1);
    else onBack();
  });

  return (
    <Loaded from={preview}>
      {({ sheets }) => (
        <div className="grid gap-2">
          <p role="status" className="text-center text-lg text-gold">
            {left(stats)} of {pool} points left
          </p>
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
          <ClassTable sheets={sheets} />
          <div className="grid grid-cols-[auto_1fr] gap-2">
            <button type="button" className="button" onClick={onBack}>
              <kbd>0</kbd> Back
            </button>
            <button type="button" className="button button-main" onClick={() => onDone(stats)}>
              <kbd>9</kbd> Keep these scores
            </button>
          </div>
        </div>
      )}
    </Loaded>
  );
}
