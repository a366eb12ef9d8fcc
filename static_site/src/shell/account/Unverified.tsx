import { useState } from "react";
import type { Me } from "../../kit/account.ts";
import { api } from "../../kit/api.ts";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { whereMailGoes } from "./forms.tsx";

/** How things stand with an address that is not verified, and the way to get another link. */
export function Unverified({ player }: { player: Me }) {
  const email = player.pending_email ?? player.email;
  const sending = useAction();
  const [sent, setSent] = useState(false);
  const sendAnother = () => api.post("/api/auth/verification-mail").then(() => setSent(true));
  const state = sent
    ? `A new link is on its way to ${email}.`
    : player.mail_failed
      ? `The mail to confirm ${email} could not be sent.`
      : player.pending_email
        ? `Your address becomes ${email} when you open the link that was mailed to it.`
        : "Your address is not verified yet.";
  return (
    <div
      role="status"
      className="rounded-lg border border-gold/40 p-3 text-sm break-words text-gold"
    >
      {email
        ? `${state} `
        : `This account has no e-mail address, so log in as ${player.nickname}. Add one to enter the dailies, and to reset your password by mail.`}
      {email && !sent && (
        <button type="button" className="underline" onClick={() => sending.run(sendAnother)}>
          Send another
        </button>
      )}
      <p className="text-dim">{email && whereMailGoes()}</p>
      <Failure of={sending} />
    </div>
  );
}
