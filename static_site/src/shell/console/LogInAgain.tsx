/** Proving who one is again, before something that cannot be undone. */
import { useEffect, useEffectEvent } from "react";
import { type Me, useMember, visit } from "../../kit/account.ts";
import { api, hasCode } from "../../kit/api.ts";
import { currentToken, keepToken, onToken } from "../../kit/google.ts";
import { Store, useStore } from "../../kit/store.ts";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { Field, Submit, useSending, type Values } from "../account/forms.tsx";
import { GoogleButton } from "../account/GoogleButton.tsx";

type Settle = (proved: boolean) => void;

const asking = new Store<Settle | null>(null);

/** Does the work. If that needs a recent login, it asks for one and does the work again. */
export async function withRecentLogin<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!hasCode(error, "recent_login_required")) throw error;
    const proved = await new Promise<boolean>((settle) => asking.set(settle));
    asking.set(null);
    if (!proved) throw error;
    return work();
  }
}

export function LogInAgain() {
  const settle = useStore(asking);
  const member = useMember();
  useEffect(() => () => asking.get()?.(false), []);
  return settle && member && <Proof member={member} settle={settle} />;
}

function Proof({ member, settle }: { member: Me; settle: Settle }) {
  const setup = useStore(visit)?.google;
  const sending = useSending(["password"]);
  const google = useAction();
  // Without a cookie the token is the login, and only a newer token makes that recent.
  const byToken = currentToken() !== null;

  async function sendPassword({ password }: Values) {
    await api.post("/api/console/login", { body: { password }, invalidates: false });
    settle(true);
  }
  const gotToken = useEffectEvent((token: string) =>
    google.run(async () => {
      await api.post("/api/console/login", { body: { google_token: token }, invalidates: false });
      if (byToken && setup) keepToken({ token, setup });
      settle(true);
    }),
  );
  useEffect(() => onToken((token) => gotToken(token)), []);

  return (
    <Dialog title="Log in again" onClose={() => settle(false)}>
      <div className="grid grid-cols-1 gap-3">
        <p className="text-dim">This needs a recent login. It then lasts for 15 minutes.</p>
        {member.has_password && !byToken && (
          <form {...sending.form(sendPassword)}>
            <Field
              label="Your password"
              name="password"
              type="password"
              autoComplete="current-password"
              autoFocus
              error={sending.errorOf("password")}
            />
            <Submit sending={sending}>Log in and go on</Submit>
          </form>
        )}
        {member.has_google && setup && <GoogleButton setup={setup} />}
        <Failure of={google} className="text-sm" />
      </div>
    </Dialog>
  );
}
