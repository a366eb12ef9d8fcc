/**
 * The browser's Back, as a way to close what is on top. A page cannot refuse Back, so a spare entry
 * with the same address is put in the history, for Back to leave and the page to return to.
 */
import { useEffect, useEffectEvent } from "react";

const handlers: (() => void)[] = [];
/** The address of the spare entry, while the history is on it or on its way back to it. */
let spare: string | null = null;

/** While `active`, Back calls this instead of leaving the page. The latest to ask goes first. */
export function useBack(onBack: () => void, active = true): void {
  const back = useEffectEvent(onBack);
  useEffect(() => {
    if (!active) return;
    const handler = () => back();
    handlers.push(handler);
    if (!spare) history.pushState({ spare: true }, "");
    return () => void handlers.splice(handlers.indexOf(handler), 1);
  }, [active]);
}

export function followBack(): void {
  function moved() {
    spare = history.state?.spare ? location.href : null;
  }
  moved();
  // wouter announces these two.
  for (const event of ["pushState", "replaceState"]) addEventListener(event, moved);
  addEventListener("popstate", () => {
    const leftSpare = spare === location.href && !history.state?.spare;
    const handler = leftSpare && handlers.at(-1);
    if (handler) {
      // Chromium would skip over an entry that was pushed without a press.
      history.forward();
      return handler();
    }
    moved();
    if (leftSpare) history.back();
  });
}
