/**
 * The guard against stray input: a press acts on what the player saw.
 *
 * Presses of one key, or on one spot, that each follow within a moment are a burst, as is a held
 * key. A burst keeps the meaning of its first press, and any press in it that would now mean
 * something else is dropped. Another key, another spot or the same meaning is never held up.
 */
import { useEffect, useState } from "react";

export const MOMENT_MS = 400;
const SAME_SPOT_PX = 20;
/** A click comes this long after its press at most. A screen reader's comes without one. */
const LONGEST_PRESS_MS = 1500;
const POINTER = "pointer";
const CLICKING_KEYS = ["Enter", "NumpadEnter", "Space"];
const CONTROLS = "a, button, input, [data-meaning]";

let burst = { input: "", x: 0, y: 0, at: -Infinity, first: true, meaning: [] as unknown[] };

export function guardInput(): void {
  const early = { capture: true };
  addEventListener("pointerdown", (event) => note(event, POINTER, event), early);
  addEventListener("keydown", guardKey, early);
  addEventListener("click", guardClick, early);
}

/** Whether the press being handled may have this meaning. For a game's own keys. */
export function meant(...meaning: unknown[]): boolean {
  if (burst.first) burst.meaning = meaning;
  return meaning.every((part, index) => part === burst.meaning[index]);
}

/**
 * True for a moment after the component appears or `meaning` changes. For controls that change by
 * themselves, under a press that is on its way: set `data-settling` to it on an element around them.
 */
export function useSettling(meaning?: unknown, ms = MOMENT_MS): boolean {
  const [settled, setSettled] = useState<{ meaning: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ meaning }), ms);
    return () => {
      clearTimeout(timer);
      setSettled(null);
    };
  }, [meaning, ms]);
  return !settled || settled.meaning !== meaning;
}

function note(event: Event, input: string, { clientX: x = 0, clientY: y = 0, repeat = false }) {
  const same = input === burst.input && Math.hypot(x - burst.x, y - burst.y) <= SAME_SPOT_PX;
  const first = !repeat && !(same && event.timeStamp - burst.at < MOMENT_MS);
  burst = { input, x, y, at: event.timeStamp, first, meaning: same && !first ? burst.meaning : [] };
}

function guardKey(event: KeyboardEvent): void {
  note(event, event.code || event.key, event);
  // The browser would close the dialog that the first press opened.
  if (event.key === "Escape" && event.repeat) drop(event);
}

function guardClick(event: MouseEvent): void {
  if (!(event.target instanceof Element)) return;
  const control = event.target.closest("label") ?? event.target.closest<HTMLElement>(CONTROLS);
  if (!control) return;
  const byPress =
    event.timeStamp - burst.at < LONGEST_PRESS_MS &&
    (event.detail ? burst.input === POINTER : CLICKING_KEYS.includes(burst.input));
  const { meaning } = control.dataset;
  const said = meaning ? [meaning] : [control, control.ariaLabel ?? control.textContent];
  if (control.closest("[data-settling=true]") || (byPress && !meant(...said))) drop(event);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
