import { useEffect } from "react";
import { clockTime } from "../../../kit/format.ts";
import type { Realm } from "../api.ts";
import { countReady } from "../readiness.ts";
import { nextDue, secondsUntil } from "../timing.ts";

/** Puts what is ready, and what ends next, in the tab's title: "(2) 0:08 Shoo the crows · …". */
export function useTitle(realm: Realm, now: number): void {
  const [ready, due] = [countReady(realm), nextDue(realm)];
  const countdown = due ? `${clockTime(secondsUntil(due.endsAt, now))} ${due.title} · ` : "";
  const lead = (ready ? `(${ready}) ` : "") + countdown;
  useEffect(() => {
    let wanted = true;
    // After the shell's effect, which names the page and runs later than this one.
    queueMicrotask(() => {
      if (wanted) document.title = lead + document.title;
    });
    return () => {
      wanted = false;
      if (document.title.startsWith(lead)) document.title = document.title.slice(lead.length);
    };
  }, [lead]);
}
