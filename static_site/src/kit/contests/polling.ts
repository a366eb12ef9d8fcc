/** Keeping a page live by asking again, and less often once nobody has touched it for a while. */
const IDLE_AFTER_MS = 30 * 60_000;
const WHEN_IDLE_MS = 60_000;

let touchedAt = performance.now();
for (const event of ["pointerdown", "keydown", "focus"]) {
  addEventListener(event, () => {
    touchedAt = performance.now();
  });
}

/** A query's options. Make them once, since a new function would start the wait again. */
function every(seconds: number) {
  const idle = () => performance.now() - touchedAt > IDLE_AFTER_MS;
  return { refreshInterval: () => (idle() ? WHEN_IDLE_MS : seconds * 1000) };
}

export const OFTEN = every(4);
export const NOW_AND_THEN = every(10);
export const SELDOM = every(30);
