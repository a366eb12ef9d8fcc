/** Countdowns and prices, worked out in the page so that it need not ask each second. */
import type { Realm } from "./api.ts";

export function secondsUntil(moment: string, now: number): number {
  return Math.max(0, Math.ceil((Date.parse(moment) - now) / 1000));
}

export function priceToFinish(endsAt: string, perSecond: number, now: number): number {
  return (secondsUntil(endsAt, now) * Math.round(perSecond * 10)) / 10;
}

/** The next thing that will end. */
export function nextDue(realm: Realm): { title: string; endsAt: string } | undefined {
  const all = [
    ...realm.actions.map(({ title, running }) => ({ title, endsAt: running?.ends_at ?? "" })),
    ...realm.labours.map(({ title, ends_at }) => ({ title, endsAt: ends_at ?? "" })),
  ];
  const running = all.filter(({ endsAt }) => endsAt);
  return running.sort((a, b) => Date.parse(a.endsAt) - Date.parse(b.endsAt))[0];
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
