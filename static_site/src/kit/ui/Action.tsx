/** Doing something that asks the server, and saying why if it fails. */
import { useRef, useState } from "react";
import { ApiError, messageOf } from "../api.ts";

export interface Action {
  /** Does nothing while another is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  /** Of the last one, if it failed. */
  error: unknown;
  clear(): void;
}

export function useAction(): Action {
  const underWay = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);
  async function run(work: () => Promise<unknown>) {
    if (underWay.current) return;
    underWay.current = true;
    setBusy(true);
    setError(null);
    await work().catch(setError);
    underWay.current = false;
    setBusy(false);
  }
  return { run, busy, error, clear: () => setError(null) };
}

export function Failure({ of, className = "" }: { of: { error: unknown }; className?: string }) {
  const { error } = of;
  if (!error) return null;
  return (
    <p role="alert" className={`text-center text-alarm ${className}`}>
      {messageOf(error)}{" "}
      {error instanceof ApiError && error.code === "rules_changed" && (
        <button type="button" className="underline" onClick={() => location.reload()}>
          Reload
        </button>
      )}
    </p>
  );
}
