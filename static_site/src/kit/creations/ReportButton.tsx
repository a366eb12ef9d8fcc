import { Flag } from "lucide-react";
import { type FormEvent, useState } from "react";
import { api, type Schemas } from "../api.ts";
import { Failure, useAction } from "../ui/Action.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { type ControlProps, paramsOf } from "./creation.ts";

type Reason = NonNullable<Schemas["CreationReport"]["reason"]>;

const REASONS: Record<Reason, string> = {
  offensive: "It is rude or hurtful",
  personal_details: "It has someone's private details",
  copied: "It is someone else's work",
  broken: "It cannot be played",
  other: "Something else",
};

export function ReportButton({ className = "button", ...about }: ControlProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        <Flag size={16} aria-hidden /> Report
      </button>
      {open && (
        <Dialog title={`Report this ${about.noun}`} onClose={() => setOpen(false)}>
          <ReportForm {...about} />
        </Dialog>
      )}
    </>
  );
}

function ReportForm({ creation, noun }: ControlProps) {
  const [reason, setReason] = useState<Reason | null>(null);
  const [sent, setSent] = useState(false);
  const action = useAction();

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!reason) return;
    const inputs = { params: paramsOf(creation), body: { reason }, invalidates: false };
    void action.run(
      () => api.post("/api/creations/{creation_id}/report", inputs),
      () => setSent(true),
    );
  }

  if (sent) {
    return (
      <p role="status" className="pb-2 text-lime">
        Thank you. Whoever runs the arcade will look at this {noun}. Its author is not told who
        reported it.
      </p>
    );
  }
  return (
    <form onSubmit={submit} className="grid gap-3 short:gap-2">
      <fieldset aria-label="What is wrong with it" className="grid gap-2 short:grid-cols-2">
        {(Object.keys(REASONS) as Reason[]).map((each) => (
          <label key={each} className="choice px-2 short:text-sm">
            <input type="radio" name="reason" required onChange={() => setReason(each)} />
            {REASONS[each]}
          </label>
        ))}
      </fieldset>
      <Failure of={action} />
      <button type="submit" className="button button-main" aria-busy={action.busy}>
        Send report
      </button>
    </form>
  );
}
