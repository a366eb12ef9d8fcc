import { useEffect, useState } from "react";
import type { Snapshot } from "../realmStore.ts";
import { nextDue } from "../timing.ts";

const REDRAW_MS = 250;
/** Enough for income, whose clocks show whole seconds and which moves nothing on the map. */
const SLOW_REDRAW_MS = 1000;

/** The server's time, refreshed while anything is under way or coming in. */
export function useCountdown({ realm, clock }: Snapshot, allied: boolean): number {
  const [, redraw] = useState(0);
  const every =
    allied || nextDue(realm) ? REDRAW_MS : realm.income.streams.length && SLOW_REDRAW_MS;
  useEffect(() => {
    const timer = every ? setInterval(() => redraw((count) => count + 1), every) : undefined;
    return () => clearInterval(timer);
  }, [every]);
  return clock.now();
}
