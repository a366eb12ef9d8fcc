import { RotateCcw } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { SECOND } from "../rules/tuning.ts";
import type { Session } from "../session.ts";
import { MARKS } from "../splits.ts";
import { medalFor, timeOf } from "../times.ts";
import { Medal } from "./Medal.tsx";
import { Gap } from "./TrialResult.tsx";
import { restartKey } from "./useRestart.ts";

const SPLIT_SHOWN_TICKS = 3 * SECOND;

interface Props {
  session: Session;
  medals?: number[] | null;
  onRestart?(): void;
}

/** Below the HUD: the time so far, the best medal in reach, the latest split, and Start over. */
export function RunClock({ session, medals, onRestart }: Props) {
  const [inReach, setInReach] = useState(medalFor(1, medals));
  const clock = useRef<HTMLSpanElement>(null);
  const [mark, setMark] = useState(-1);
  // It changes on every frame, which is too often to go through React.
  useEffect(() => {
    let frame = requestAnimationFrame(function show() {
      const time = timeOf(session.world.tick);
      if (clock.current && clock.current.textContent !== time) clock.current.textContent = time;
      const { ticks } = session.splits;
      const fresh = session.world.tick - (ticks.at(-1) ?? 0) < SPLIT_SHOWN_TICKS;
      setInReach(medalFor(session.world.tick || 1, medals));
      setMark(fresh ? ticks.length - 1 : -1);
      frame = requestAnimationFrame(show);
    });
    return () => cancelAnimationFrame(frame);
  }, [session, medals]);

  const [split, best] = [session.splits.ticks[mark], session.toBeat.splits?.[mark]];
  return (
    <div className="run-clock">
      {split && best && (
        <span
          key={mark}
          data-split
          className="absolute top-full right-0 animate-rise bg-night/75 p-1.5 whitespace-nowrap"
        >
          {MARKS[mark]} <Gap ticks={split - best} />
        </span>
      )}
      <span className="flex h-8 items-center gap-1.5 bg-night/60 px-1.5">
        {inReach && <Medal of={inReach} scale={1.5} />}
        <span ref={clock} translate="no" data-clock />
      </span>
      {onRestart && (
        <button
          type="button"
          className="icon-button bg-night/60 text-ink"
          aria-label="Start over"
          title={`Start over (${restartKey()})`}
          onClick={onRestart}
        >
          <RotateCcw aria-hidden />
        </button>
      )}
    </div>
  );
}
