import type { ReactNode } from "react";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import type { Run } from "../api.ts";
import { Alcove } from "./Alcove.tsx";
import { ClassTable, usePreview } from "./ClassTable.tsx";
import { DailyTag } from "./DailyTag.tsx";
import { DuelTag } from "./DuelTag.tsx";
import { Scores } from "./HeroSheet.tsx";

/** A run's first screen. The children are its choices. */
export function ClassChoice({ run, children }: { run: Run; children: ReactNode }) {
  const preview = usePreview(run.hero.stats);
  return (
    <Alcove>
      <div className="grid gap-2 text-center">
        <h1 className="font-display text-2xl text-gold">Choose a class</h1>
        {(run.day || run.duel) && (
          <p>
            <DailyTag day={run.day} />
            <DuelTag duel={run.duel} mark />
          </p>
        )}
        <Scores stats={run.hero.stats} />
      </div>
      <div role="log" className="text-center text-sm leading-tight text-dim short:order-1">
        {run.events.map(({ text }, line) => (
          <p key={text} className="animate-rise" style={{ animationDelay: `${line * 0.15}s` }}>
            {text}
          </p>
        ))}
      </div>
      <div className="min-h-62 short:min-h-58 short:row-span-2">
        <Loaded from={preview}>{({ sheets }) => <ClassTable sheets={sheets} />}</Loaded>
      </div>
      {children}
    </Alcove>
  );
}
