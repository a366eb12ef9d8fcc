/** What the shell says about the player's login and connection, whatever the page. */
import { useEffect, useRef } from "react";
import { accountDialog, logOut, visit } from "../kit/account.ts";
import { cookiesBlocked, trouble } from "../kit/failures.ts";
import { Store, useStore } from "../kit/store.ts";
import { Failure, useAction } from "../kit/ui/Action.tsx";

export const STRIP =
  "flex shrink-0 flex-wrap items-center justify-center gap-x-3 gap-y-1 border-b border-gold/60 bg-panel px-3 py-1.5 text-center text-sm text-gold";

export const justDeleted = new Store(false);

/** It takes room of its own, so it covers nothing. */
export function LoginNotice() {
  const { player, logged_out } = useStore(visit) ?? {};
  const leaving = useAction();
  const [blocked, deleted] = [useStore(cookiesBlocked), useStore(justDeleted)];
  useEffect(() => (player ? justDeleted.set(false) : undefined), [player]);
  if (deleted) {
    return (
      <div className={STRIP}>
        <p role="status">Deleted, with every score, replay and saved game.</p>
        <button type="button" className="button min-h-9" onClick={() => justDeleted.set(false)}>
          Dismiss
        </button>
      </div>
    );
  }
  if (blocked && !player) {
    return (
      <p role="alert" className={STRIP}>
        This browser is blocking cookies, so the arcade cannot keep your scores or games. Allow
        cookies for this site, and reload.
      </p>
    );
  }
  if (!logged_out) return null;
  return (
    <div className={STRIP}>
      <p role="alert">You have been logged out.</p>
      <button
        type="button"
        className="button button-main min-h-9"
        onClick={() => accountDialog.set("login")}
      >
        Log in again
      </button>
      <button type="button" className="button min-h-9" onClick={() => leaving.run(logOut)}>
        Play as a guest
      </button>
      <Failure of={leaving} />
    </div>
  );
}

/** A popover, since nothing else is drawn above a dialog. It lies on the top bar. */
export function RetryNotice() {
  const reason = useStore(trouble);
  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => void note.current?.togglePopover(Boolean(reason)), [reason]);
  return (
    <p
      ref={note}
      popover="manual"
      role="status"
      className="pointer-events-none mx-auto mt-2 rounded-2xl border border-gold bg-night px-4 py-1.5 text-sm text-gold"
    >
      {reason && `${reason} Retrying…`}
    </p>
  );
}
