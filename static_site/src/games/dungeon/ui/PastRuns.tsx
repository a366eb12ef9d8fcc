import { useState } from "react";
import { Link } from "wouter";
import { dateAndTime, figure } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import type { PastRun } from "../api.ts";
import { addressOf } from "../links.ts";
import { DailyTag } from "./DailyTag.tsx";
import { DuelTag } from "./DuelTag.tsx";
import { TierTag } from "./TierTag.tsx";

const FATES = { active: "Under way", escaped: "Escaped", dead: "Died" };

export function usePastRuns(before?: string) {
  return useApi("/api/dungeon/runs", { params: { query: { before } } });
}

export function describeHero({ has_class, level, calling }: PastRun): string {
  return has_class ? `level ${level} ${calling}` : "no class yet";
}

export function PastRuns() {
  return (
    <ul aria-label="Past runs" className="max-h-44 overflow-y-auto">
      <Page />
    </ul>
  );
}

/** Each page holds the next, which so starts where this one ends even after a new run. */
function Page({ before }: { before?: string }) {
  const page = usePastRuns(before);
  const [goesOn, setGoesOn] = useState(false);
  if (!page.value) {
    return (
      <li>
        <Loaded from={page}>{() => null}</Loaded>
      </li>
    );
  }
  const { runs, next } = page.value;
  return (
    <>
      {runs.length === 0 && <li className="text-dim italic">Nobody has gone down yet.</li>}
      {runs.map((run) => (
        <Row key={run.id} run={run} />
      ))}
      {next && goesOn && <Page before={next} />}
      {next && !goesOn && (
        <li>
          <button
            type="button"
            className="button w-full -outline-offset-2"
            onClick={() => setGoesOn(true)}
          >
            Show older runs
          </button>
        </li>
      )}
    </>
  );
}

function Row({ run }: { run: PastRun }) {
  return (
    <li>
      <Link
        href={addressOf(run.id)}
        className="flex items-center gap-2 border-t border-edge/60 px-1 py-1 leading-tight -outline-offset-2 hover:bg-white/10"
      >
        <span className="min-w-0 flex-1 wrap-anywhere">
          <bdi translate="no">{run.name}</bdi>, {describeHero(run)} <DailyTag day={run.day} />
          <DuelTag duel={run.duel} />
          <TierTag tier={run.tier} />
          <span className="block text-sm text-dim">{dateAndTime(run.started_at)}</span>
          {run.expires_at && (
            <span className="block text-sm text-dim">
              Kept until {dateAndTime(run.expires_at)}, unless you play on
            </span>
          )}
        </span>
        <span className={run.status === "escaped" ? "text-lime" : "text-dim"}>
          {FATES[run.status]}
        </span>
        <b className="w-12 text-right">{figure(run.score)}</b>
      </Link>
    </li>
  );
}
