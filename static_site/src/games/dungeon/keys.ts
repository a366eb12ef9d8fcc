/** The number keys, and which presses of them are meant. */
import { useEffectEvent, useLayoutEffect, useRef } from "react";
import { MOMENT_MS, meant } from "../../kit/guard.ts";
import { dialogOpen } from "../../kit/input.ts";

/** What a press asks for. Two presses with one `meaning` carry on the same thing, such as a fight. */
export interface Purpose {
  meaning: string;
  /** Nothing is lost by it, so it is never held up. */
  harmless?: boolean;
}

/** The latest press that was acted on, on any of the game's screens. A tap has no key. */
export const latest = { key: "", meaning: "" };

/** By its place if need be: a French top row prints no digits, nor does a keypad without Num Lock. */
function digitOf({ key, code }: KeyboardEvent): number | null {
  const digit = /^\d$/.exec(key)?.[0] ?? /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit ? Number(digit) : null;
}

/** Acts on number keys. One that is being repeated stops where it would mean something new. */
export function useNumberKeys(
  actionOf: (digit: number) => (Purpose & { act(): void }) | undefined,
): void {
  const shownAt = useRef(Infinity);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const digit = digitOf(event);
    const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (digit === null || typing || shortcut || dialogOpen()) return;
    event.preventDefault();
    const action = event.repeat ? undefined : actionOf(digit);
    if (!action) return;
    // The same key again, so soon after the screen changed, was aimed at the screen before.
    const key = event.code || event.key;
    const late = key === latest.key && event.timeStamp - shownAt.current < MOMENT_MS;
    const aim = late ? latest.meaning : action.meaning;
    const asMeant = meant(aim) && aim === action.meaning;
    if (!asMeant && !action.harmless) return;
    Object.assign(latest, { key, meaning: action.meaning });
    action.act();
  });
  // Before the paint, so that a choice can be pressed as soon as it can be seen.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener("keydown", listener);
    const frame = requestAnimationFrame(() => {
      shownAt.current = performance.now();
    });
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener("keydown", listener);
    };
  }, []);
}
