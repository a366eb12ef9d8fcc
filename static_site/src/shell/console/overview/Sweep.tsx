/** How the latest sweep went. */
import { HeartPulse } from "lucide-react";
import type { Schemas } from "../../../kit/api.ts";
import { dateAndTime, figure, plural } from "../../../kit/format.ts";
import { Section } from "../../parts.tsx";
import { Tag } from "../parts.tsx";
import { sum } from "./figures.ts";

type Health = Schemas["SweepHealth"];

export const STATES = {
  healthy: ["good", "Healthy", "Every job finished its work."],
  behind: ["warning", "Catching up", "A job used all of its time, and goes on in the next sweep."],
  failing: ["bad", "Failing", "A job failed. The command “arcade logs” says why."],
  late: ["bad", "Late", "It should run every five minutes. Try the command “arcade status”."],
  never_ran: ["warning", "Not run yet", "It runs every five minutes, and has yet to report."],
} as const;

export function Sweep({ state, jobs }: Health) {
  const [tone, name, meaning] = STATES[state];
  const troubled = jobs.filter((job) => job.failure || job.behind);
  const ranAt = jobs.map((job) => job.ran_at).sort()[0];
  return (
    <Section title="Sweep" icon={HeartPulse} actions={<Tag tone={tone}>{name}</Tag>}>
      <p className="text-sm text-dim">
        The sweep delivers late results, counts these totals and clears out what has expired.{" "}
        <span className="text-ink">{meaning}</span>
      </p>
      {troubled.length > 0 && <Jobs label="Jobs in trouble" jobs={troubled} />}
      {ranAt && (
        <details className="text-sm">
          <summary className="cursor-pointer py-3 text-cyan">
            {plural(jobs.length, "job")} in {figure(sum(jobs.map((job) => job.ms)))} ms, at{" "}
            {dateAndTime(ranAt)}
          </summary>
          <Jobs label="All jobs" jobs={jobs} />
        </details>
      )}
    </Section>
  );
}

function Jobs({ label, jobs }: { label: string; jobs: Health["jobs"] }) {
  return (
    <ul aria-label={label} className="grid grid-cols-1 divide-y divide-edge/60 text-sm">
      {jobs.map(({ name, done, ms, failure, behind, last_failed_at }) => (
        <li key={name} className="flex flex-wrap items-center gap-x-3 py-1">
          <span className="mr-auto wrap-anywhere">{name}</span>
          {failure && <Tag tone="bad">{failure}</Tag>}
          {behind && <Tag tone="warning">Behind</Tag>}
          <span className="text-dim tabular-nums">
            {!failure && `${figure(done)} done, `}
            {figure(ms)} ms
          </span>
          {last_failed_at && !failure && (
            <span className="basis-full text-xs text-dim">
              Last failed {dateAndTime(last_failed_at)}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
