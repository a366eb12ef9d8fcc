/** Doing something that asks the server, and saying why if it fails. */
import { X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { accountDialog, visit } from "../account.ts";
import { hasCode, isRetryable, messageOf } from "../api.ts";
import { wait } from "../clock.ts";
import { cookiesBlocked, needsLogin } from "../failures.ts";
import { lastReply } from "../request.ts";
import { useStore } from "../store.ts";

/** A write may fail while reads work, and its failure must still be read. */
const SHOWN_AT_LEAST_MS = 4000;

export interface Action {
  /**
   * Does nothing while another is under way. `then` gets the outcome only if the player is still
   * there: a slow reply starts nothing once the screen has gone, or `clear` has been called.
   */
  run<T>(work: () => Promise<T>, then?: (outcome: T) => void): Promise<void>;
  busy: boolean;
  /** Of the last one, if it failed. */
  error: unknown;
  clear(): void;
}

export function useAction(): Action {
  const underWay = useRef(false);
  const awaited = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    awaited.current = true;
    return () => {
      awaited.current = false;
    };
  }, []);

  async function run<T>(work: () => Promise<T>, then?: (outcome: T) => void) {
    if (underWay.current) return;
    underWay.current = awaited.current = true;
    setBusy(true);
    setError(null);
    await work()
      .then((outcome) => awaited.current && then?.(outcome))
      .catch(setError);
    underWay.current = false;
    // Left to itself, React may show the outcome only after a second tap has found the old button.
    flushSync(() => setBusy(false));
  }
  function clear() {
    awaited.current = false;
    setError(null);
  }
  return { run, busy, error, clear };
}

interface FailureProps {
  of: { error: unknown };
  /** Names what failed, where the failure's place does not. */
  about?: string;
  className?: string;
}

/** The one way to show a failure. Put it beside the control that was pressed. */
export function Failure({ of, about, className = "" }: FailureProps) {
  const { error } = of;
  const [gone, setGone] = useState<unknown[]>([]);
  const place = useRef<HTMLDivElement>(null);
  useStore(cookiesBlocked);
  useEffect(() => {
    if (!error) return;
    place.current?.scrollIntoView({ block: "nearest" });
    return whenCauseHasGone(error, () => setGone((old) => [...old, error]));
  }, [error]);

  if (!error || gone.includes(error)) return null;
  return (
    <div ref={place} className={`flex items-center justify-center gap-1 text-alarm ${className}`}>
      <p role="alert" className="min-w-0 text-center">
        {about && `${about}: `}
        {messageOf(error)} <WayOn error={error} className="underline" />
      </p>
      <button
        type="button"
        className="icon-button pointer-events-auto size-8"
        aria-label="Dismiss"
        onClick={() => setGone([error])}
      >
        <X size={16} aria-hidden />
      </button>
    </div>
  );
}

/** The button that gets past a failure, if there is one. */
export function WayOn({ error, className }: { error: unknown; className: string }) {
  const offer = (label: string, onClick: () => void) => (
    <button type="button" className={className} onClick={onClick}>
      {label}
    </button>
  );
  if (hasCode(error, "rules_changed")) return offer("Reload", () => location.reload());
  const loginHelps = needsLogin(error) || hasCode(error, "name_registered");
  return loginHelps && !cookiesBlocked.get() && offer("Log in", () => accountDialog.set("login"));
}

function whenCauseHasGone(error: unknown, callback: () => void): () => void {
  if (hasCode(error, "rate_limited")) {
    const timer = setTimeout(callback, Math.max(error.retryAfterMs, SHOWN_AT_LEAST_MS));
    return () => clearTimeout(timer);
  }
  if (isRetryable(error) && !hasCode(error, "mail_failed")) {
    const read = wait(hasCode(error, "offline") ? 0 : SHOWN_AT_LEAST_MS);
    const stop = lastReply.subscribe(() => lastReply.get().status < 400 && read.then(callback));
    addEventListener("online", callback);
    return () => {
      stop();
      removeEventListener("online", callback);
    };
  }
  // A refusal was of the player at the time. Becoming a guest is part of many a first request.
  const refused = visit.get()?.player;
  return visit.subscribe(() => {
    const { player, logged_out } = visit.get() ?? {};
    const changed = player?.id !== refused?.id || player?.guest !== refused?.guest;
    if (needsLogin(error) ? !logged_out : changed && !player?.guest) callback();
  });
}
