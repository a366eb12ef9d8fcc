import { BoardDialog } from "../../../kit/boards/BoardDialog.tsx";
import { Failure } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { BOARDS, boardOf } from "../boards.ts";
import type { Session } from "../session.ts";
import { KeyList } from "./KeysDialog.tsx";
import { useStart } from "./useStart.ts";

interface Props {
  session: Session;
  onContinue(): void;
  onStarted(session: Session): void;
  onQuit(): void;
}

export function PauseDialog({ session, onContinue, onStarted, onQuit }: Props) {
  const { day, stage } = session.ticket;
  const restart = useStart(onStarted);
  return (
    <Dialog title="Paused" onClose={onContinue}>
      <div className="grid gap-3 short:grid-cols-2 short:*:not-[button]:col-span-2">
        <button type="button" className="button button-main" onClick={onContinue}>
          Continue
        </button>
        {!day && (
          <button
            type="button"
            className="button"
            aria-busy={restart.busy}
            onClick={() => restart.start(() => session.followWith(stage.id))}
          >
            Restart
          </button>
        )}
        <button type="button" className="button" onClick={onQuit}>
          Quit
        </button>
        <BoardDialog boards={BOARDS} first={boardOf(stage.id)} />
        <Failure of={restart} />
        {day && (
          <p className="text-center text-sm text-dim">
            This is today's one try. Quitting ends it with no score.
          </p>
        )}
        <KeyList />
      </div>
    </Dialog>
  );
}
