/** Countdowns and prices, worked out in the page so that it need not ask each second. */
import { useEffect, useEffectEvent, useRef } from "react";
import type { ServerClock } from "../../kit/clock.ts";
import { clockTime, plural } from "../../kit/format.ts";
import type { Realm } from "./api.ts";

const AFTER_DUE_MS = 120;
const OVERDUE_EVERY_MS = 5000;
/** A timer that is set for longer than this goes off at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function secondsUntil(moment: string, now: number): number {
  return Math.max(0, Math.ceil((Date.parse(moment) - now) / 1000));
}

/** "2:30", "95 min", "7 h" or "3 days", never too short. */
export function waitInWords(moment: string, now: number): string {
  const seconds = secondsUntil(moment, now);
  const [minutes, hours] = [Math.ceil(seconds / 60), Math.ceil(seconds / 3600)];
  if (seconds < 600) return clockTime(seconds);
  if (hours <= 2) return `${minutes} min`;
  return hours <= 48 ? `${hours} h` : plural(Math.ceil(hours / 24), "day");
}

export function priceToFinish(endsAt: string, perSecond: number, now: number): number {
  return (secondsUntil(endsAt, now) * Math.round(perSecond * 10)) / 10;
}

/** The next thing that will end, which a labour that repeats never does. */
export function nextDue(realm: Realm): { title: string; endsAt: string } | undefined {
  const all = [
    ...realm.actions.map(({ title, running }) => ({ title, endsAt: running?.ends_at ?? "" })),
    ...realm.labours
      .filter(({ repeats }) => !repeats)
      .map(({ title, ends_at }) => ({ title, endsAt: ends_at ?? "" })),
  ];
  const running = all.filter(({ endsAt }) => endsAt);
  return running.sort((a, b) => Date.parse(a.endsAt) - Date.parse(b.endsAt))[0];
}

export function earliest(moments: string[]): string | undefined {
  return moments.toSorted((a, b) => Date.parse(a) - Date.parse(b))[0];
}

/** Calls back just after `moment`, and now and then for as long as that is still what is due. */
export function useWhenDue(
  moment: string | null | undefined,
  clock: ServerClock | undefined,
  callback: () => void,
): void {
  const due = useEffectEvent(callback);
  // The clock is replaced with every reply, which must not hurry what is overdue.
  const calledFor = useRef<string>(null);
  useEffect(() => {
    if (!moment || !clock) return;
    const ms = clock.msUntil(moment);
    const overdue = ms < 0 && calledFor.current === moment;
    let timer = setTimeout(
      function call() {
        calledFor.current = moment;
        timer = setTimeout(call, OVERDUE_EVERY_MS);
        due();
      },
      overdue ? OVERDUE_EVERY_MS : Math.min(Math.max(0, ms) + AFTER_DUE_MS, LONGEST_TIMER_MS),
    );
    return () => clearTimeout(timer);
  }, [moment, clock]);
}

/** From 0 to 1. */
export function progress(
  running: { started_at: string; ends_at: string } | null,
  now: number,
): number {
  if (!running) return 0;
  const [start, end] = [Date.parse(running.started_at), Date.parse(running.ends_at)];
  return Math.min(1, Math.max(0, (now - start) / (end - start)));
}
