import type { ReactNode } from "react";
import { Failure } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { KeyList } from "./KeysDialog.tsx";
import type { Restart } from "./useRestart.ts";

interface Props {
  daily: boolean;
  restart?: Restart;
  quitLabel?: string;
  onContinue(): void;
  onQuit(): void;
  children?: ReactNode;
}

export function PauseDialog({
  daily,
  restart,
  quitLabel = "Quit",
  onContinue,
  onQuit,
  children,
}: Props) {
  return (
    <Dialog title="Paused" onClose={onContinue}>
      <div className="grid gap-3 short:grid-cols-2 short:*:not-[button]:col-span-2">
        <button type="button" className="button button-main" onClick={onContinue}>
          Continue
        </button>
        {restart && (
          <button type="button" className="button" aria-busy={restart.busy} onClick={restart.now}>
            Restart
          </button>
        )}
        <button type="button" className="button" onClick={onQuit}>
          {quitLabel}
        </button>
        {children}
        {restart && <Failure of={restart} />}
        {daily && (
          <p className="text-center text-sm text-dim">
            This is today's one try. Quitting ends it with no score.
          </p>
        )}
        <KeyList />
      </div>
    </Dialog>
  );
}
