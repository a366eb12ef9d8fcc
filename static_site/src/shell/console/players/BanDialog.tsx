import { api } from "../../../kit/api.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Submit, useSending, type Values } from "../../account/forms.tsx";
import { Select } from "../../parts.tsx";
import { ReasonField } from "../ReasonField.tsx";
import { type DialogProps, inPath } from "./player.ts";

const HOURS = { "1 hour": 1, "1 day": 24, "3 days": 72, "1 week": 168, "30 days": 720 };

interface Props extends DialogProps {
  /** For a ban that has no end now, so that changing its reason does not give it one. */
  endless?: boolean;
  /** What else is done, after the ban and for the same reason. */
  also?: { says: string; work(reason: string): Promise<unknown> };
}

export function BanDialog({ player, reason, endless, also, onClose, onDone }: Props) {
  const sending = useSending(["reason"]);
  async function ban({ reason = "", hours }: Values) {
    const body = { reason, hours: hours ? Number(hours) : null };
    await api.post("/api/console/players/{player_id}/ban", { ...inPath(player), body });
    await also?.work(reason);
    onClose();
    onDone?.();
  }
  return (
    <Dialog title={`Ban ${player.nickname ?? "this guest"}?`} onClose={onClose}>
      <form {...sending.form(ban)}>
        <p className="text-dim">
          They cannot play, and their scores and creations are hidden. It all comes back when the
          ban ends. {also?.says}
        </p>
        <ReasonField
          sending={sending}
          defaultValue={reason}
          hint="They are told this, and when the ban ends."
        />
        <Select label="For how long" name="hours" defaultValue={endless ? "" : HOURS["1 week"]}>
          {Object.entries(HOURS).map(([label, hours]) => (
            <option key={hours} value={hours}>
              {label}
            </option>
          ))}
          <option value="">Until it is lifted</option>
        </Select>
        <Submit sending={sending}>Ban</Submit>
      </form>
    </Dialog>
  );
}
