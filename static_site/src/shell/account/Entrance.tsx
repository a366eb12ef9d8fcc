import { useEffect, useEffectEvent, useState } from "react";
import { accountDialog, type Me, refreshVisit, setPlayer } from "../../kit/account.ts";
import { api, hasCode } from "../../kit/api.ts";
import { keepToken, onToken } from "../../kit/google.ts";
import { useQuery } from "../../kit/query.ts";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { Tabs } from "../../kit/ui/Tabs.tsx";
import { GoogleButton } from "./GoogleButton.tsx";
import { JoinForm, type LogIn, LogInForm } from "./LogInForm.tsx";
import { useLoginChoices, waitForNewGuest } from "./LoginChoices.tsx";
import { PrivacyLink } from "./PrivacyLink.tsx";
import { type SignUp, SignUpForm } from "./SignUpForm.tsx";
import { playWelcome } from "./welcome.ts";

const VIEWS = { login: "Log in", signup: "Sign up" };

/** Logging in and signing up, by either way. */
export function Entrance({ view }: { view: keyof typeof VIEWS }) {
  const visit = useQuery(["visit"], refreshVisit, { fixed: true });
  const google = useAction();
  const { choices, bringGuest, rememberMe } = useLoginChoices();
  /** A Google token that opens no account yet. Its address may be on one that is not verified. */
  const [newcomer, setNewcomer] = useState<{ token: string; hasAccount: boolean } | null>(null);

  function welcome(player: Me, token: string | null) {
    const setup = visit.value?.google;
    keepToken(token && setup && !choices.remember ? { token, setup } : null);
    setPlayer(player);
    accountDialog.set(player.mail_failed ? "profile" : null);
    playWelcome();
  }
  async function logIn(form: LogIn, token = newcomer?.token ?? null) {
    const body = { ...form, ...choices };
    await waitForNewGuest();
    welcome(await api.post("/api/auth/login", { body, token, invalidates: false }), token);
  }
  async function signUp(form: SignUp) {
    const [body, token] = [{ ...form, ...choices }, newcomer?.token ?? null];
    await waitForNewGuest();
    welcome(await api.post("/api/auth/signup", { body, token, invalidates: false }), token);
  }

  const gotToken = useEffectEvent((token: string) =>
    google.run(() =>
      logIn({}, token).catch((error) => {
        if (!hasCode(error, "signup_required")) throw error;
        setNewcomer({ token, hasAccount: error.field === "password" });
      }),
    ),
  );
  useEffect(() => onToken((token) => gotToken(token)), []);

  if (newcomer) {
    const afresh = () => setNewcomer({ ...newcomer, hasAccount: false });
    return (
      <div className="grid grid-cols-1 gap-3">
        {bringGuest}
        {newcomer.hasAccount ? (
          <JoinForm logIn={logIn} onStartAfresh={afresh} />
        ) : (
          <>
            <p className="text-dim">Google knows you. Now choose how the arcade will.</p>
            <SignUpForm withGoogle signUp={signUp} />
          </>
        )}
      </div>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-3">
      <Tabs
        label="Log in or sign up"
        options={VIEWS}
        value={view}
        onChange={(next) => accountDialog.set(next)}
      />
      {bringGuest}
      <div className="grid">
        <Loaded from={visit}>
          {({ google: setup }) =>
            setup ? (
              <GoogleButton setup={setup} />
            ) : (
              <p className="text-center text-sm text-dim">Google sign-in is off in this arcade.</p>
            )
          }
        </Loaded>
        <Failure of={google} className="text-sm" />
        <div className="flex flex-wrap items-center justify-center gap-x-4">
          {rememberMe}
          <PrivacyLink />
        </div>
      </div>
      <p className="caption -mt-2 flex items-center gap-3 before:h-px before:flex-1 before:bg-edge after:h-px after:flex-1 after:bg-edge">
        {view === "login" ? "By password" : "By e-mail"}
      </p>
      {view === "login" ? (
        <LogInForm logIn={logIn} />
      ) : (
        <SignUpForm withGoogle={false} signUp={signUp} />
      )}
    </div>
  );
}
