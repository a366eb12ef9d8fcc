import { useEffect, useState } from "react";
import { clockTime } from "../../../kit/format.ts";
import type { Snapshot } from "../realmStore.ts";
import { nextDue, secondsUntil } from "../timing.ts";

const REDRAW_MS = 250;

/** The server's time, refreshed while anything is under way, and shown in the tab's title. */
export function useCountdown({ realm, clock }: Snapshot, allied: boolean): number {
  const [, redraw] = useState(0);
  const [now, due] = [clock.now(), nextDue(realm)];
  const waiting = allied || due !== undefined || realm.income.streams.length > 0;
  useEffect(() => {
    const timer = waiting ? setInterval(() => redraw((count) => count + 1), REDRAW_MS) : undefined;
    return () => clearInterval(timer);
  }, [waiting]);

  const title = due && `${clockTime(secondsUntil(due.endsAt, now))} ${due.title}`;
  useEffect(() => {
    if (!title) return;
    const usual = document.title;
    document.title = `${title} · ${usual}`;
    return () => {
      document.title = usual;
    };
  }, [title]);
  return now;
}
