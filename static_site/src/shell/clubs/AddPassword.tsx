/** A guest's way to come back from another computer, with no e-mail address. */
import { KeyRound } from "lucide-react";
import { useState } from "react";
import { setPlayer, useMember } from "../../kit/account.ts";
import { api } from "../../kit/api.ts";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { Field, NewPassword, Submit, useSending, type Values } from "../account/forms.tsx";
import { useLoginChoices } from "../account/LoginChoices.tsx";
import { Section } from "../parts.tsx";
import { type Club, inClub } from "./club.ts";

export function AddPassword({ club }: { club: Club }) {
  const [step, setStep] = useState<"offered" | "asking" | "done">("offered");
  const member = useMember();
  if (!club.me.guest && step === "offered") return null;
  return (
    <Section title="Keep your place" icon={KeyRound}>
      {member ? (
        <p role="status" className="text-lime">
          Done. Log in anywhere as <b translate="no">{member.nickname}</b>, with your password.
        </p>
      ) : (
        <>
          <p className="text-dim">
            Only this browser knows you. With a password you can come back from any computer. No
            e-mail address is needed.
          </p>
          <button type="button" className="button" onClick={() => setStep("asking")}>
            Add a password
          </button>
        </>
      )}
      {step === "asking" && (
        <Dialog title="Add a password" onClose={() => setStep("offered")}>
          <PasswordForm club={club} onDone={() => setStep("done")} />
        </Dialog>
      )}
    </Section>
  );
}

function PasswordForm({ club, onDone }: { club: Club; onDone(): void }) {
  const sending = useSending(["nickname", "password"]);
  const { choices, rememberMe } = useLoginChoices();
  async function send({ nickname = "", password = "" }: Values) {
    const body = { nickname, password, remember: choices.remember };
    const sent = { ...inClub(club), body, invalidates: false };
    setPlayer(await api.post("/api/clubs/{club_id}/account", sent));
    onDone();
  }
  return (
    <form {...sending.form(send)}>
      <Field
        label="Nickname"
        name="nickname"
        autoComplete="username"
        placeholder="3 to 12 letters, digits or _"
        autoFocus
        hint="You log in with it, and everyone sees it on the public boards, so do not use your real name. Your name in the club stays."
        error={sending.errorOf("nickname")}
      />
      <NewPassword label="Password" sending={sending} />
      <p className="text-sm text-dim">
        If you forget it, this club's leaders can make a code that logs in as you.
      </p>
      {rememberMe}
      <Submit sending={sending}>Save</Submit>
    </form>
  );
}
