/** Getting back in with a leader's one-time code. */
import { useState } from "react";
import { useLocation } from "wouter";
import { setPlayer } from "../../kit/account.ts";
import { ApiError, api } from "../../kit/api.ts";
import { keepToken } from "../../kit/google.ts";
import { Field, NewPassword, Submit, useSending, type Values } from "../account/forms.tsx";
import { useLoginChoices } from "../account/LoginChoices.tsx";
import { CARD, Screen } from "../parts.tsx";
import { CODE_FIELD } from "./CodeForm.tsx";
import { pageOf } from "./club.ts";

export function CodeLogin() {
  const [, navigate] = useLocation();
  const sending = useSending(["code", "password"]);
  const { choices, rememberMe } = useLoginChoices();
  const [needsPassword, setNeedsPassword] = useState(false);

  async function send({ code = "", password }: Values) {
    // A guest has no other way back, and so is always remembered.
    const body = { code, password, remember: needsPassword ? choices.remember : true };
    try {
      const back = await api.post("/api/clubs/login", { body, token: null, invalidates: false });
      keepToken(null);
      setPlayer(back.player);
      navigate(pageOf(back.club_id), { replace: true });
    } catch (error) {
      if (needsPassword || !(error instanceof ApiError && error.field === "password")) throw error;
      setNeedsPassword(true);
    }
  }

  return (
    <Screen width="max-w-lg">
      <div className={`grid animate-rise grid-cols-1 gap-3 ${CARD}`}>
        <h1 className="text-center font-display text-2xl font-black">Get back in</h1>
        <p className="text-center text-dim">
          On another computer, or forgotten your password? Ask your club's leader for a login code.
        </p>
        <form {...sending.form(send)}>
          <Field
            {...CODE_FIELD}
            label="Login code"
            defaultValue={history.state?.code}
            autoFocus
            error={sending.errorOf("code")}
          />
          {needsPassword && (
            <>
              <p role="status" className="text-lime">
                That code is right. Now choose a new password.
              </p>
              <NewPassword label="New password" sending={sending} autoFocus />
              {rememberMe}
            </>
          )}
          <Submit sending={sending}>Get back in</Submit>
        </form>
      </div>
    </Screen>
  );
}
