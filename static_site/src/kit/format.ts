const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** 1,234.5 */
export function figure(value: number): string {
  return NUMBER.format(value);
}

/** 1 scroll, 2 scrolls */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${Math.abs(count) === 1 ? one : many}`;
}

/** 3:07 */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** 62.5% */
export function percent(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}

/** In the player's own zone and custom. */
export function dateAndTime(moment: string): string {
  return new Date(moment).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
}

/** 1:07.25, from 67250 */
export function raceTime(ms: number): string {
  const hundredths = Math.round(ms / 10);
  return `${clockTime(hundredths / 100)}.${String(hundredths % 100).padStart(2, "0")}`;
}

/** A board's score with its unit's name, if that is to be written. Ticks are shown as a time. */
export function scoreIn(unit: string | null | undefined, score: number): [string, string?] {
  return unit === "ticks" ? [raceTime((score * 1000) / 60)] : [figure(score), unit ?? undefined];
}
