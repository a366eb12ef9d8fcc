import { useEffect } from "react";

/** Asks the screen to stay on, since a phone that sleeps in the lobby would miss the round. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser may refuse, and takes the lock back whenever the tab is hidden.
    function request() {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    }
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
