import type { ReactNode } from "react";
import { Failure, useAction } from "../kit/ui/Action.tsx";
import { Dialog } from "../kit/ui/Dialog.tsx";

export interface Question {
  title: string;
  /** What would follow. */
  says: ReactNode;
  /** The label of the button that does it. */
  verb: string;
  work(): Promise<unknown>;
  after?(): void;
}

export function Confirm({ question, onClose }: { question: Question; onClose(): void }) {
  const action = useAction();
  function done() {
    onClose();
    question.after?.();
  }
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p className="mb-3 text-dim">{question.says}</p>
      <Failure of={action} className="mb-2 text-sm" />
      <div className="grid grid-cols-2 gap-2">
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          className="button border-alarm bg-alarm px-2 text-night"
          aria-busy={action.busy}
          onClick={() => action.run(question.work, done)}
        >
          {question.verb}
        </button>
      </div>
    </Dialog>
  );
}
