import { refreshVisit, useMember } from "../../../kit/account.ts";
import { api } from "../../../kit/api.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Field, Submit, useSending, type Values } from "../../account/forms.tsx";
import { ReasonField } from "../ReasonField.tsx";
import { type DialogProps, inPath } from "./player.ts";

export function RenameDialog({ player, reason, onClose, onDone }: DialogProps) {
  const sending = useSending(["nickname", "reason"]);
  const own = useMember()?.id === player.id;
  async function rename({ nickname, reason = "", offensive }: Values) {
    const body = { nickname: nickname || null, reason, offensive: Boolean(offensive) };
    await api.post("/api/console/players/{player_id}/rename", { ...inPath(player), body });
    if (own) await refreshVisit();
    onClose();
    onDone?.();
  }
  return (
    <Dialog title={`Rename ${player.nickname}?`} onClose={onClose}>
      <form {...sending.form(rename)}>
        <Field
          label="New nickname"
          name="nickname"
          required={false}
          autoComplete="off"
          autoFocus
          hint="Leave it empty for one such as Player482913."
          error={sending.errorOf("nickname")}
        />
        <ReasonField
          sending={sending}
          required={false}
          defaultValue={reason}
          hint="They are told their new name, and this if you give it."
        />
        <label className="flex items-start gap-3">
          <input
            type="checkbox"
            name="offensive"
            defaultChecked={!own}
            className="mt-0.5 size-5 shrink-0 accent-pink"
          />
          <span>
            The old name is offensive
            <span className="block text-sm text-dim">
              Links to it stop working, and they cannot have it back.
            </span>
          </span>
        </label>
        <Submit sending={sending}>Rename</Submit>
      </form>
    </Dialog>
  );
}
