import { useEffect, useEffectEvent, useState } from "react";
import { accountDialog, type Me, refreshVisit, setPlayer } from "../../kit/account.ts";
import { ApiError, send } from "../../kit/api.ts";
import { keepToken, onToken } from "../../kit/google.ts";
import { arpeggio, playEffect } from "../../kit/synth.ts";
import { Loaded, useLoad } from "../../kit/ui/Loaded.tsx";
import { Tabs } from "../../kit/ui/Tabs.tsx";
import { FormError, useSending, type Values } from "./forms.tsx";
import { GoogleButton } from "./GoogleButton.tsx";
import { LogInForm } from "./LogInForm.tsx";
import { SignUpForm } from "./SignUpForm.tsx";

const VIEWS = { login: "Log in", signup: "Sign up" };

/** Logging in and signing up, by either way. */
export function Entrance({ view }: { view: keyof typeof VIEWS }) {
  const visit = useLoad(refreshVisit);
  const google = useSending();
  const [remember, setRemember] = useState(false);
  /** A Google token whose owner has yet to choose a nickname. */
  const [newcomer, setNewcomer] = useState<string | null>(null);

  async function enter(route: string, values: Values, token: string | null) {
    const player = await send<Me>("POST", `/api/auth/${route}`, { ...values, remember }, { token });
    const setup = visit.value?.google;
    keepToken(token && setup && !remember ? { token, setup } : null);
    setPlayer(player);
    accountDialog.set(null);
    playEffect(...arpeggio("C5 E5 G5 C6", 0.07, { wave: "triangle", seconds: 0.25, volume: 0.2 }));
  }

  const gotToken = useEffectEvent((token: string) =>
    google.run(() =>
      enter("login", {}, token).catch((error) => {
        if (!(error instanceof ApiError && error.code === "signup_required")) throw error;
        setNewcomer(token);
      }),
    ),
  );
  useEffect(() => onToken((token) => gotToken(token)), []);

  if (newcomer) {
    return (
      <>
        <p className="mb-3 text-dim">Google knows you. Now choose how the arcade will.</p>
        <SignUpForm withGoogle signUp={(values) => enter("signup", values, newcomer)} />
      </>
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
      <Loaded from={visit}>
        {({ google: setup }) =>
          setup ? (
            <div className="grid">
              <GoogleButton setup={setup} />
              <label className="flex min-h-10 items-center justify-center gap-2 text-sm text-dim">
                <input
                  type="checkbox"
                  className="size-5"
                  checked={remember}
                  onChange={(event) => setRemember(event.target.checked)}
                />
                Keep me signed in
              </label>
              <FormError sending={google} />
            </div>
          ) : (
            <p className="text-center text-sm text-dim">Google sign-in is off in this arcade.</p>
          )
        }
      </Loaded>
      <p className="caption -mt-2 flex items-center gap-3 before:h-px before:flex-1 before:bg-edge after:h-px after:flex-1 after:bg-edge">
        By e-mail
      </p>
      {view === "login" ? (
        <LogInForm logIn={(values) => enter("login", values, null)} />
      ) : (
        <SignUpForm withGoogle={false} signUp={(values) => enter("signup", values, null)} />
      )}
    </div>
  );
}
