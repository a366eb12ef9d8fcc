import { useEffect, useEffectEvent } from "react";

/** An input method is choosing characters. Safari only shows this by the old key code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** Calls back when the window loses focus or the tab is hidden. */
export function useLookedAway(callback: () => void): void {
  const lookedAway = useEffectEvent(callback);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("blur", () => lookedAway(), listening);
    document.addEventListener("visibilitychange", () => document.hidden && lookedAway(), listening);
    return () => listening.abort();
  }, []);
}

/** A shortcut for the whole page, which an open dialog takes precedence over. */
export function useKey(key: string, callback: () => void): void {
  const pressed = useEffectEvent(callback);
  useEffect(() => {
    function listener(event: KeyboardEvent) {
      if (event.key !== key || event.repeat || isComposing(event)) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      pressed();
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [key]);
}
