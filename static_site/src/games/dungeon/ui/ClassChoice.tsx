import type { ReactNode } from "react";
import { Challenger } from "../../../kit/duels/Challenger.tsx";
import { useDuel } from "../../../kit/duels/duel.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import type { Run } from "../api.ts";
import { Alcove } from "./Alcove.tsx";
import { ClassTable, usePreview } from "./ClassTable.tsx";
import { DailyTag } from "./DailyTag.tsx";
import { Scores } from "./HeroSheet.tsx";

interface Props {
  run: Run;
  onPick(calling: string): void;
  /** The choices. */
  children: ReactNode;
}

/** A run's first screen. */
export function ClassChoice({ run, onPick, children }: Props) {
  const preview = usePreview(run.hero.stats);
  const duel = useDuel(run.duel ?? null).value;
  return (
    <Alcove>
      <div className="grid gap-2 text-center">
        <h1 className="font-display text-2xl text-gold">Choose a class</h1>
        {duel && (
          <Challenger
            duel={duel}
            className="rounded-lg border border-gold/60 bg-gold/8 px-2 py-1"
          />
        )}
        {run.day && (
          <p>
            <DailyTag day={run.day} />
          </p>
        )}
        <Scores stats={run.hero.stats} />
      </div>
      <div
        role="log"
        className="text-center text-sm leading-tight text-dim max-[360px]:order-2 short:order-1"
      >
        {run.events.map(({ text }, line) => (
          <p key={text} className="animate-rise" style={{ animationDelay: `${line * 0.15}s` }}>
            {text}
          </p>
        ))}
      </div>
      <div className="min-h-62 max-[360px]:order-1 short:min-h-58 short:row-span-2">
        <Loaded from={preview}>
          {({ sheets }) => <ClassTable sheets={sheets} onPick={onPick} />}
        </Loaded>
      </div>
      {children}
    </Alcove>
  );
}
