import { useState } from "react";
import { accountDialog } from "../../kit/account.ts";
import { api, type Schemas } from "../../kit/api.ts";
import { AsideLink } from "../../kit/ui/AsideLink.tsx";
import {
  Email,
  Field,
  type Sending,
  Submit,
  useSending,
  type Values,
  whereMailGoes,
} from "./forms.tsx";

export type LogIn = Schemas["LogIn"];

interface Props {
  logIn(form: LogIn): Promise<void>;
}

const ASIDE = "min-h-9 text-sm text-dim underline";

export function LogInForm({ logIn }: Props) {
  const sending = useSending(["email", "password"]);
  return (
    <form {...sending.form(logIn)}>
      <Email label="E-mail, or nickname if you have none" sending={sending} />
      <PasswordAndSubmit sending={sending}>Log in</PasswordAndSubmit>
    </form>
  );
}

/** For a Google sign-in whose address is on an account that has not verified it. */
export function JoinForm({ logIn, onStartAfresh }: Props & { onStartAfresh(): void }) {
  const sending = useSending(["password"]);
  return (
    <form {...sending.form(logIn)}>
      <p>
        This address has an account here already. Give its password, and Google will open it too
        from now on.
      </p>
      <PasswordAndSubmit sending={sending}>Join the two</PasswordAndSubmit>
      <button type="button" className={`${ASIDE} -mt-3`} onClick={onStartAfresh}>
        That account is not mine: start afresh
      </button>
    </form>
  );
}

function PasswordAndSubmit({ sending, children }: { sending: Sending; children: string }) {
  return (
    <>
      <Field
        label="Password"
        name="password"
        type="password"
        autoComplete="current-password"
        error={sending.errorOf("password")}
      />
      <Submit sending={sending}>{children}</Submit>
      <button type="button" className={ASIDE} onClick={() => accountDialog.set("forgot")}>
        Forgot your password?
      </button>
    </>
  );
}

export function ForgotForm() {
  const sending = useSending(["email"]);
  const [sent, setSent] = useState(false);
  async function send({ email = "" }: Values) {
    await api.post("/api/auth/reset-mail", { body: { email }, token: null, invalidates: false });
    setSent(true);
  }
  if (sent) {
    return (
      <p role="status">
        If that address has an account, a link is on its way. It lasts an hour.{whereMailGoes()}
      </p>
    );
  }
  return (
    <form {...sending.form(send)}>
      <Email sending={sending} />
      <Submit sending={sending}>Mail me a reset link</Submit>
      <AsideLink
        href="/clubs/login"
        className={`content-center text-center ${ASIDE}`}
        onClick={() => accountDialog.set(null)}
      >
        No address? Use a login code from your club's leader
      </AsideLink>
    </form>
  );
}
