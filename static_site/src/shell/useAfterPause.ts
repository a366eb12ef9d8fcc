import { useEffect, useState } from "react";

const TYPING_PAUSE_MS = 300;

/** Returns what was typed as of the last pause, so that not every key asks the server. */
export function useAfterPause(typed: string): string {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}
