/** Hiding and renaming. Each comes with a reason filled in, from what the players reported. */
import { api } from "../../../kit/api.ts";
import type { Reason } from "../../../kit/reports/reasons.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Field, type Sending, Submit, useSending, type Values } from "../../account/forms.tsx";
import { LONGEST_REASON } from "../players/player.ts";
import { inPath, type Thing, useKind } from "./thing.ts";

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
  async function hide({ reason = "" }: Values) {
    await api.post("/api/console/reports/{thing_id}/hide", { ...inPath(thing), body: { reason } });
    onClose();
    onDone();
  }
  return (
    <Dialog title={`Hide this ${noun}?`} onClose={onClose}>
      <form {...sending.form(hide)}>
        <p className="text-dim">{hiding} You can undo this.</p>
        <ReasonField thing={thing} sending={sending} />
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
    <Dialog title={`Rename this ${noun}`} onClose={onClose}>
      <form {...sending.form(rename)}>
        <Field
          label={thing.creation ? "New title" : "New name"}
          name="name"
          defaultValue={thing.name}
          maxLength={longest}
          autoComplete="off"
          autoFocus
          error={sending.errorOf("name")}
        />
        <ReasonField thing={thing} sending={sending} />
        <Submit sending={sending}>Rename it</Submit>
      </form>
    </Dialog>
  );
}

function ReasonField({ thing, sending }: { thing: Thing; sending: Sending }) {
  return (
    <Field
      label="Reason"
      name="reason"
      defaultValue={likelyReason(thing)}
      maxLength={LONGEST_REASON}
      autoComplete="off"
      autoCapitalize="sentences"
      spellCheck
      hint={thing.author ? "They are told this at their next visit." : undefined}
      error={sending.errorOf("reason")}
    />
  );
}
