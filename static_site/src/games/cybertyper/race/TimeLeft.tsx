import { useEffect, useReducer } from "react";
import { clockTime } from "../../../kit/format.ts";

const REDRAW_MS = 250;

/** Renders the component again several times a second, for one that shows a clock. */
export function useTicking(): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
}

export function TimeLeft({ ms }: { ms(): number }) {
  useTicking();
  return (
    <b role="timer" className="inline-block min-w-11 font-display text-cyan">
      {clockTime(Math.max(0, Math.ceil(ms() / 1000)))}
    </b>
  );
}
