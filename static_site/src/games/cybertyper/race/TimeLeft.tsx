import { useEffect, useReducer } from "react";
import { clockTime } from "../../../kit/format.ts";

const REDRAW_MS = 250;

export function TimeLeft({ ms }: { ms(): number }) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <b role="timer" className="inline-block min-w-11 font-display text-cyan">
      {clockTime(Math.max(0, Math.ceil(ms() / 1000)))}
    </b>
  );
}
