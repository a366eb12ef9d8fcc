import { RotateCcw } from "lucide-react";
import { useEffect, useRef } from "react";
import type { Session } from "../session.ts";
import { timeOf } from "../times.ts";
import { restartKey } from "./useRestart.ts";

/** The time so far, and the button that starts over. It hangs below the HUD. */
export function RunClock({ session, onRestart }: { session: Session; onRestart?(): void }) {
  const clock = useRef<HTMLSpanElement>(null);
  // It changes on every frame, which is too often to go through React.
  useEffect(() => {
    let frame = requestAnimationFrame(function show() {
      const time = timeOf(session.world.tick);
      if (clock.current && clock.current.textContent !== time) clock.current.textContent = time;
      frame = requestAnimationFrame(show);
    });
    return () => cancelAnimationFrame(frame);
  }, [session]);

  return (
    <div className="run-clock">
      <span ref={clock} translate="no" data-clock />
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
