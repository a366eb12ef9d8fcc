import { Play } from "lucide-react";
import { figure } from "../../../kit/format.ts";
import { ReplayLink } from "../../../kit/replays/WatchLink.tsx";
import { disciplineOf, type Played, unitOf } from "../rankings.ts";
import type { Progress } from "./figures.ts";

const levelsOf = (mode: "classic" | "overdrive", title: string) =>
  [1, 2, 3].map((level): [string, Played] => [`${title} ${level}`, { mode, level }]);

const DISCIPLINES: [string, Played][] = [
  ["Sprint 30 s", { mode: "sprint", seconds: 30 }],
  ["Sprint 60 s", { mode: "sprint", seconds: 60 }],
  ["Siege", { mode: "siege" }],
  ...levelsOf("classic", "Classic"),
  ...levelsOf("overdrive", "Overdrive"),
];

export function Bests({ bests }: Pick<Progress, "bests">) {
  return (
    <ul className="grid grid-cols-3 gap-1.5 text-center lg:grid-cols-9">
      {DISCIPLINES.map(([title, played]) => {
        const best = bests.find(({ discipline }) => discipline === disciplineOf(played));
        const name = <span className="block text-xs font-semibold text-dim">{title}</span>;
        const tile = "grid h-full min-h-19 content-center justify-items-center rounded-lg border";
        return (
          <li key={title}>
            {best ? (
              <ReplayLink
                game="cybertyper"
                run={best.run}
                className={`${tile} border-gold/35 bg-gold/8 transition hover:border-gold`}
              >
                {name}{" "}
                <b className="text-lg leading-tight text-gold">
                  {figure(best.score)} <span className="text-xs">{unitOf(played.mode)}</span>
                </b>{" "}
                <span className="flex items-center gap-1 text-xs text-cyan">
                  <Play size={11} aria-hidden /> Watch
                </span>
              </ReplayLink>
            ) : (
              <div className={`${tile} border-dashed border-edge`}>
                {name} <span className="text-sm text-dim">No score yet</span>
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
