import { useState } from "react";
import { accountDialog } from "../../kit/account.ts";
import { post } from "../../kit/api.ts";
import { Field, Submit, useSending, type Values, whereMailGoes } from "./forms.tsx";

export function LogInForm({ logIn }: { logIn(values: Values): Promise<void> }) {
  const sending = useSending(["email", "password"]);
  return (
    <form {...sending.form(logIn)}>
      <Field
        label="E-mail"
        name="email"
        type="email"
        autoComplete="username"
        error={sending.errorOf("email")}
      />
      <Field
        label="Password"
        name="password"
        type="password"
        autoComplete="current-password"
        error={sending.errorOf("password")}
      />
      <Submit sending={sending}>Log in</Submit>
      <button
        type="button"
        className="min-h-9 text-sm text-dim underline"
        onClick={() => accountDialog.set("forgot")}
      >
        Forgot your password?
      </button>
    </form>
  );
}

export function ForgotForm() {
  const sending = useSending(["email"]);
  const [sent, setSent] = useState(false);
  async function send(values: Values) {
    await post("/api/auth/reset-mail", values);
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
      <Field
        label="E-mail"
        name="email"
        type="email"
        autoComplete="username"
        error={sending.errorOf("email")}
      />
      <Submit sending={sending}>Mail me a reset link</Submit>
    </form>
  );
}
