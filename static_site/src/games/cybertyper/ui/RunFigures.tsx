/** A result's figures and its chart, which differ by mode. */
import type { ReactNode } from "react";
import { clockTime, figure, percent } from "../../../kit/format.ts";
import { TICKS_PER_SECOND } from "../rules/tuning.ts";
import type { Session } from "../session.ts";
import type { SprintSession } from "../sessions/sprint.ts";
import {
  consistency,
  countBySecond,
  speedOverTime,
  standardWpm,
  wordsPerMinute,
} from "../summary.ts";
import { SpeedChart } from "./SpeedChart.tsx";

const shareOrDash = (share: number | null) => (share === null ? "–" : percent(share));

export function RunFigures({ session }: { session: Session }) {
  if (session.kind === "sprint") return <SprintFigures session={session} />;
  const { tick, maxCombo } = session.run;
  const figures = {
    WPM: figure(session.wpm),
    Accuracy: shareOrDash(session.accuracy),
    "Max combo": maxCombo,
  };
  if (session.kind === "siege") {
    const { fought } = session.run;
    return (
      <Figures
        of={{ ...figures, Lasted: clockTime(fought / TICKS_PER_SECOND) }}
        caption="WPM over time"
      >
        <SpeedChart speeds={speedOverTime(session.shotTicks, fought, standardWpm)} unit="WPM" />
      </Figures>
    );
  }
  const { hits } = session.run;
  return (
    <Figures
      of={{ ...figures, Words: hits }}
      caption={`Words destroyed a minute: ${figure(wordsPerMinute(hits, tick))}`}
    >
      <SpeedChart speeds={speedOverTime(session.hitTicks, tick)} unit="words a minute" />
    </Figures>
  );
}

function SprintFigures({ session }: { session: SprintSession }) {
  const { run, bySecond, strokeTicks, slipTicks } = session;
  const line = (characters: number[], secondsEach: (second: number) => number) => {
    const speeds = characters.map((count, at) => ({
      seconds: at + 1,
      wpm: standardWpm(count, secondsEach(at + 1) * TICKS_PER_SECOND),
    }));
    return [{ seconds: 0, wpm: speeds[0]?.wpm ?? 0 }, ...speeds];
  };
  const figures = {
    "Raw WPM": figure(session.rawWpm),
    Accuracy: shareOrDash(session.accuracy),
    Consistency: shareOrDash(consistency(strokeTicks)),
    Words: `${run.hits}/${run.index}`,
  };
  const caption = (
    <span className="flex flex-wrap gap-x-3">
      <span className="mr-auto">WPM by the second</span>
      <span className="flex gap-3 tracking-normal normal-case">
        <span className="text-cyan">━ so far</span>
        <span className="text-gold">┅ raw</span>
        <span className="text-alarm">┃slips</span>
      </span>
    </span>
  );
  return (
    <Figures of={figures} caption={caption}>
      <SpeedChart
        speeds={line(bySecond, (second) => second)}
        raw={line(countBySecond(strokeTicks, bySecond.length), () => 1)}
        slips={slipTicks.map((tick) => tick / TICKS_PER_SECOND)}
        unit="WPM"
      />
    </Figures>
  );
}

function Figures({
  of,
  caption,
  children,
}: {
  of: Record<string, ReactNode>;
  caption: ReactNode;
  children: ReactNode;
}) {
  return (
    <>
      <dl className="grid grid-cols-2 gap-2 text-center sm:grid-cols-4">
        {Object.entries(of).map(([label, value]) => (
          <div key={label} className="rounded-md bg-white/5 py-2">
            <dt className="caption tracking-wider">{label}</dt>
            <dd className="text-3xl font-semibold text-cyan">{value}</dd>
          </div>
        ))}
      </dl>
      <div className="grid flex-1 grid-rows-[auto_1fr]">
        <h2 className="caption mb-4">{caption}</h2>
        {children}
      </div>
    </>
  );
}
