/** Changing one's own nickname, which can be done once in 30 days. */
import { useState } from "react";
import { type Me, setPlayer } from "../../kit/account.ts";
import { api } from "../../kit/api.ts";
import { dateAndTime } from "../../kit/format.ts";
import { Field, Submit, useSending, type Values } from "./forms.tsx";

export function Nickname({ player }: { player: Me }) {
  const [open, setOpen] = useState(false);
  const [changed, setChanged] = useState(false);
  const sending = useSending(["nickname"]);

  async function save({ nickname }: Values) {
    const me = await api.patch("/api/me", { body: { nickname } });
    setChanged(me.nickname !== player.nickname);
    setPlayer(me);
    setOpen(false);
  }

  if (player.next_rename_at) {
    return (
      // Focus comes here from the form, which has gone.
      <p
        ref={changed ? focus : null}
        tabIndex={-1}
        className="text-center text-sm text-dim outline-none"
      >
        {changed && (
          <span role="status" className="block text-lime">
            You are now <b translate="no">{player.nickname}</b>.
          </span>
        )}
        You can next change your nickname on {dateAndTime(player.next_rename_at)}.
      </p>
    );
  }
  return (
    <>
      <button
        type="button"
        className="button px-2 aria-expanded:border-cyan"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        Change nickname
      </button>
      {open && (
        <form {...sending.form(save)}>
          <Field
            label="New nickname"
            name="nickname"
            autoComplete="off"
            autoFocus
            placeholder="3 to 12 letters, digits or _"
            hint="You can change it once in 30 days. Your scores, and links to your profile, follow."
            error={sending.errorOf("nickname")}
          />
          <Submit sending={sending}>Save nickname</Submit>
        </form>
      )}
    </>
  );
}

const focus = (element: HTMLElement | null) => element?.focus();
