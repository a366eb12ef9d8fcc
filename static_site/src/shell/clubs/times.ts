/** Times as the reader's own clock has them. */
const MINUTE_MS = 60_000;
const RELATIVE = new Intl.RelativeTimeFormat("en");
const UNITS = [
  ["day", 24 * 60],
  ["hour", 60],
  ["minute", 1],
] as const;

/** "in 3 hours", "5 minutes ago" */
export function fromNow(moment: string, now: number): string {
  const minutes = (Date.parse(moment) - now) / MINUTE_MS;
  const found = UNITS.find(([, length]) => Math.abs(minutes) >= (length > 1 ? 2 * length : 1));
  if (!found) return minutes > 0 ? "in under a minute" : "just now";
  const [unit, length] = found;
  return RELATIVE.format(Math.sign(minutes) * Math.round(Math.abs(minutes) / length), unit);
}

/** "Mon 22 Mar, 09:00" */
export function dayAndTime(moment: string): string {
  const day = { weekday: "short", day: "numeric", month: "short" } as const;
  return new Date(moment).toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
}

/** The value of a `datetime-local` field: the start of the present hour, so many days on. */
export function hourInDays(days: number, now = new Date()): string {
  const wallClock = Date.UTC(
    now.getFullYear(),
    now.getMonth(),
    now.getDate() + days,
    now.getHours(),
  );
  return new Date(wallClock).toISOString().slice(0, 16);
}
