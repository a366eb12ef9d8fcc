/** The one dialog in which a player reports anything. */
import { type FormEvent, useState } from "react";
import { Failure, useAction } from "../ui/Action.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { REASONS, type Reason } from "./reasons.ts";

interface Props {
  /** Such as "stage" or "name". */
  noun: string;
  /** Says which one, where there are many on the screen. */
  name?: string;
  reasons: Reason[];
  send(reason: Reason): Promise<unknown>;
  onClose(): void;
}

export function ReportDialog({ noun, name, reasons, send, onClose }: Props) {
  const [reason, setReason] = useState<Reason | null>(null);
  const [sent, setSent] = useState(false);
  const action = useAction();

  function submit(event: FormEvent) {
    event.preventDefault();
    event.stopPropagation();
    if (!reason) return;
    void action.run(
      () => send(reason),
      () => setSent(true),
    );
  }

  return (
    <Dialog title={`Report this ${noun}`} onClose={onClose}>
      {sent ? (
        <p role="status" className="pb-2 text-lime">
          Thank you. Whoever runs the arcade will look at this {noun}. No player is told who
          reported it.
        </p>
      ) : (
        <form onSubmit={submit} className="grid grid-cols-1 gap-3 short:gap-2">
          {name && (
            <bdi translate="no" className="text-lg font-semibold text-gold wrap-anywhere">
              {name}
            </bdi>
          )}
          <fieldset aria-label="What is wrong with it" className="grid gap-2 short:grid-cols-2">
            {reasons.map((each) => (
              <label key={each} className="choice px-2 short:text-sm">
                <input type="radio" name="reason" required onChange={() => setReason(each)} />
                {REASONS[each].said}
              </label>
            ))}
          </fieldset>
          <Failure of={action} />
          <button type="submit" className="button button-main" aria-busy={action.busy}>
            Send report
          </button>
        </form>
      )}
    </Dialog>
  );
}
