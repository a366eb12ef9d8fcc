import { RotateCcw } from "lucide-react";
import { useMusic } from "../../../kit/music.ts";
import { playEffect } from "../../../kit/synth.ts";
import { TICKS_PER_SECOND } from "../rules/tuning.ts";
import type { SprintSession } from "../sessions/sprint.ts";
import { EFFECTS, MENU_SONG, RUN_SONG, soundOf } from "../sound.ts";
import { useStage } from "../ui/useStage.ts";
import { Passage } from "./Passage.tsx";
import { Road } from "./road.ts";

const LAST_SECONDS = 5;
const WORD_CHIME = { wave: "triangle", hertz: 1175, seconds: 0.12, volume: 0.07 } as const;

export function SprintStage({
  session,
  onRestart,
}: {
  session: SprintSession;
  onRestart?(): void;
}) {
  const { run, phase, started } = session;
  const canvas = useStage(
    session,
    (element) => new Road(element),
    ({ kind }) => {
      if (kind === "hit") playEffect(...EFFECTS.key(), WORD_CHIME);
      else soundOf({ kind: kind === "astray" ? "slip" : kind }, run);
    },
  );
  useMusic(phase !== "playing" ? null : started ? RUN_SONG : MENU_SONG);
  const secondsLeft = Math.ceil((run.lastTick - run.tick) / TICKS_PER_SECOND);
  return (
    <>
      <canvas ref={canvas} className="absolute size-full" />
      {phase === "playing" && (
        <div className="sprint-panel">
          <Passage run={run} entered={session.entered} />
          <div className="flex min-h-7 items-center justify-between gap-3 text-sm text-dim">
            <p role="status" className={secondsLeft <= LAST_SECONDS ? "font-bold text-gold" : ""}>
              {session.ticket.words && <b className="text-pink">Practice, not ranked. </b>}
              {session.onBegin && (
                <span className="not-pointer-coarse:hidden">Tap for your keyboard. </span>
              )}
              {!started && "The clock starts with your first key."}
              {secondsLeft <= LAST_SECONDS && "Last seconds!"}
            </p>
            {onRestart && (
              <button
                type="button"
                tabIndex={-1}
                className="-my-2 flex min-h-11 shrink-0 items-center gap-1.5 hover:text-ink"
                onClick={onRestart}
              >
                <RotateCcw size={16} aria-hidden /> Restart <kbd className="typer-key">Tab</kbd>
              </button>
            )}
          </div>
        </div>
      )}
    </>
  );
}
