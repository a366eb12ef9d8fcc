import { Link } from "wouter";
import type { Schemas } from "../../../kit/api.ts";
import { dateAndTime, figure } from "../../../kit/format.ts";

const FATES = { active: "Under way", escaped: "Escaped", dead: "Died" };

export function PastRuns({ runs }: Schemas["PastRuns"]) {
  return (
    <ul aria-label="Past runs" className="max-h-44 overflow-y-auto">
      {runs.length === 0 && <li className="text-dim italic">Nobody has gone down yet.</li>}
      {runs.map((run) => (
        <li key={run.id}>
          <Link
            href={`/dungeon/${run.id}`}
            className="flex items-center gap-2 border-t border-edge/60 px-1 py-1 leading-tight -outline-offset-2 hover:bg-white/10"
          >
            <span className="min-w-0 flex-1 truncate">
              <bdi>{run.name}</bdi>, level {run.level} {run.calling}
              <span className="block text-sm text-dim">{dateAndTime(run.started_at)}</span>
            </span>
            <span className={run.status === "escaped" ? "text-lime" : "text-dim"}>
              {FATES[run.status]}
            </span>
            <b className="w-12 text-right">{figure(run.score)}</b>
          </Link>
        </li>
      ))}
    </ul>
  );
}
