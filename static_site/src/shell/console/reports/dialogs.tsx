/** Hiding and renaming. Each comes with a reason filled in, from what the players reported. */
import { api } from "../../../kit/api.ts";
import type { Reason } from "../../../kit/reports/reasons.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Field, type Sending, Submit, useSending, type Values } from "../../account/forms.tsx";
import { ReasonField } from "../ReasonField.tsx";
import { hide, inPath, type Thing, useKind } from "./thing.ts";

const FAULTS: Record<Reason, string> = {
  offensive: "is rude or hurtful",
  personal_details: "has someone's private details",
  impersonation: "pretends to be someone else",
  copied: "is someone else's work",
  broken: "cannot be played",
  other: "breaks the arcade's rules",
};

export function likelyReason({ reasons = {} }: Thing, subject = "It"): string {
  const [commonest] = Object.keys(reasons) as Reason[];
  return `${subject} ${FAULTS[commonest ?? "other"] ?? FAULTS.other}.`;
}

interface Props {
  thing: Thing;
  onClose(): void;
  onDone(): void;
}

export function HideDialog({ thing, onClose, onDone }: Props) {
  const { noun, hiding } = useKind(thing);
  const sending = useSending(["reason"]);
  async function send({ reason = "" }: Values) {
    await hide(thing, reason);
    onClose();
    onDone();
  }
  return (
    <Dialog title={`Hide this ${noun}?`} onClose={onClose}>
      <form {...sending.form(send)}>
        <p className="text-dim">{hiding} You can undo this.</p>
        <Why thing={thing} sending={sending} />
        <Submit sending={sending}>Hide it</Submit>
      </form>
    </Dialog>
  );
}

export function RenameDialog({ thing, onClose, onDone }: Props) {
  const { noun, longest } = useKind(thing);
  const sending = useSending(["name", "reason"]);
  async function rename({ name = "", reason }: Values) {
    const body = { name, reason };
    await api.post("/api/console/reports/{thing_id}/rename", { ...inPath(thing), body });
    onClose();
    onDone();
  }
  return (
    <Dialog title={`Rename this ${noun}?`} onClose={onClose}>
      <form {...sending.form(rename)}>
        <Field
          label={thing.creation ? "New title" : "New name"}
          name="name"
          dir="auto"
          defaultValue={thing.name}
          maxLength={longest}
          autoComplete="off"
          autoFocus
          error={sending.errorOf("name")}
        />
        <Why thing={thing} sending={sending} />
        <Submit sending={sending}>Rename it</Submit>
      </form>
    </Dialog>
  );
}

function Why({ thing, sending }: { thing: Thing; sending: Sending }) {
  const hint = thing.author ? "They are told this at their next visit." : undefined;
  return <ReasonField sending={sending} defaultValue={likelyReason(thing)} hint={hint} />;
}
