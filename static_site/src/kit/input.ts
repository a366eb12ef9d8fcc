import { type RefObject, useEffect, useEffectEvent, useRef } from "react";

/** An input method is choosing characters. Safari only shows this by the old key code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

export function dialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** For the heading of a new screen, where a last key meant for the game can press nothing. */
export function useFocusAtFirst<T extends HTMLElement>(): RefObject<T | null> {
  const element = useRef<T>(null);
  useEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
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
      if (dialogOpen()) return;
      event.preventDefault();
      pressed();
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [key]);
}
