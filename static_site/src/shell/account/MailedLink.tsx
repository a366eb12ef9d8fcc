/** Where the links in verification and reset mails lead. */
import { useCallback, useState } from "react";
import { Link } from "wouter";
import { accountDialog, type Me, setPlayer, useMember, visit } from "../../kit/account.ts";
import { post } from "../../kit/api.ts";
import { keepToken } from "../../kit/google.ts";
import { useStore } from "../../kit/store.ts";
import { Loaded, Spinner, useLoad } from "../../kit/ui/Loaded.tsx";
import { NewPassword, Submit, useSending, type Values } from "./forms.tsx";

export default function MailedLink({ purpose }: { purpose: "verify" | "reset" }) {
  const token = location.hash.slice(1);
  const member = useMember();
  return (
    <div className="hall p-4">
      <div className="m-auto grid w-full max-w-sm gap-4 rounded-2xl border border-edge bg-panel p-5">
        <h1 className="font-display text-xl font-bold">
          {purpose === "reset" ? "Choose a new password" : "Your e-mail address"}
        </h1>
        {purpose === "reset" && <Reset token={token} />}
        {purpose === "verify" &&
          (member ? <Verify key={member.id} token={token} /> : <LogInFirst />)}
        <Link href="/" className="button">
          To the hall
        </Link>
      </div>
    </div>
  );
}

function Verify({ token }: { token: string }) {
  const verify = useCallback(async () => {
    const player = await post<Me>("/api/auth/verify", { token });
    setPlayer(player);
    return player;
  }, [token]);
  return (
    <Loaded from={useLoad(verify)}>
      {({ email }) => <p role="status">{email} is verified.</p>}
    </Loaded>
  );
}

function LogInFirst() {
  if (!useStore(visit)) return <Spinner />;
  return (
    <>
      <p className="text-dim">
        Log in to confirm that this account is yours. If you did not sign up, close this page.
      </p>
      <button
        type="button"
        className="button button-main"
        onClick={() => accountDialog.set("login")}
      >
        Log in to confirm
      </button>
    </>
  );
}

function Reset({ token }: { token: string }) {
  const sending = useSending(["password"]);
  const [done, setDone] = useState(false);
  async function reset(values: Values) {
    const player = await post<Me>("/api/auth/reset", { ...values, token });
    keepToken(null);
    setPlayer(player);
    setDone(true);
  }
  if (done) return <p role="status">Password changed. You are logged in here, and nowhere else.</p>;
  return (
    <form {...sending.form(reset)}>
      <NewPassword label="New password" sending={sending} />
      <Submit sending={sending}>Save password</Submit>
    </form>
  );
}
