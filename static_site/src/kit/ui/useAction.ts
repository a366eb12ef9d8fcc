import { useRef, useState } from "react";
import { messageOf } from "../api.ts";

/** Runs one request at a time, and keeps the reason if it fails. */
export function useAction(): [run: (work: () => Promise<unknown>) => Promise<void>, error: string] {
  const busy = useRef(false);
  const [error, setError] = useState("");
  async function run(work: () => Promise<unknown>) {
    if (busy.current) return;
    busy.current = true;
    setError("");
    await work().catch((failure) => setError(messageOf(failure)));
    busy.current = false;
  }
  return [run, error];
}
