/** Where the links in verification and reset mails lead. */
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { accountDialog, setPlayer, useMember, visit } from "../../kit/account.ts";
import { api, hasCode, newKey, type Schemas } from "../../kit/api.ts";
import { keepToken } from "../../kit/google.ts";
import { useQuery } from "../../kit/query.ts";
import { useStore } from "../../kit/store.ts";
import { Loaded, Spinner } from "../../kit/ui/Loaded.tsx";
import { NewPassword, Submit, useSending, type Values } from "./forms.tsx";
import { useLoginChoices } from "./LoginChoices.tsx";
import { Unverified } from "./Unverified.tsx";

export default function MailedLink({ purpose }: { purpose: "verify" | "reset" }) {
  const token = location.hash.slice(1);
  return (
    <div className="hall p-4">
      <div className="m-auto grid w-full max-w-sm gap-4 rounded-2xl border border-edge bg-panel p-5">
        <h1 className="font-display text-xl font-bold">
          {purpose === "reset" ? "Choose a new password" : "Your e-mail address"}
        </h1>
        {purpose === "reset" ? <Reset token={token} /> : <Verify token={token} />}
        <Link href="/" className="button">
          To the hall
        </Link>
      </div>
    </div>
  );
}

type Props = Schemas["Link"] & {
  /** The way to get another link. */
  otherwise: ReactNode;
  children: ReactNode;
};

function IfLinkWorks({ otherwise, children, ...body }: Props) {
  const check = () => api.post("/api/auth/link", { body, token: null, invalidates: false });
  const link = useQuery(["link", body], check, { fixed: true });
  if (!hasCode(link.failure, "link_expired")) return <Loaded from={link}>{() => children}</Loaded>;
  return (
    <>
      <p role="alert" className="text-alarm">
        This link has expired or has been used.
      </p>
      {otherwise}
    </>
  );
}

function Verify({ token }: { token: string }) {
  const member = useMember();
  if (!useStore(visit)) return <Spinner />;
  const another = !member ? (
    <Open view="login">Log in to send another</Open>
  ) : member.email_verified && !member.pending_email ? (
    <p>{member.email} is verified.</p>
  ) : (
    <Unverified player={member} />
  );
  return (
    <IfLinkWorks token={token} purpose="verify" otherwise={another}>
      {member ? (
        <Verified token={token} by={member.id} />
      ) : (
        <>
          <p className="text-dim">
            Log in to confirm that this account is yours. If you did not sign up, close this page.
          </p>
          <Open view="login">Log in to confirm</Open>
        </>
      )}
    </IfLinkWorks>
  );
}

function Verified({ token, by }: { token: string; by: string }) {
  async function verify() {
    const player = await api.post("/api/auth/verify", { body: { token }, invalidates: false });
    setPlayer(player);
    return player;
  }
  return (
    <Loaded from={useQuery(["verify", token, by], verify, { fixed: true })}>
      {({ email }) => <p role="status">{email} is verified.</p>}
    </Loaded>
  );
}

function Reset({ token }: { token: string }) {
  const sending = useSending(["password"]);
  const { choices, bringGuest, rememberMe } = useLoginChoices();
  const [key] = useState(newKey);
  const [done, setDone] = useState(false);
  async function reset({ password = "" }: Values) {
    const body = { token, password, ...choices };
    const player = await api.post("/api/auth/reset", {
      body,
      key,
      token: null,
      invalidates: false,
    });
    setDone(true);
    keepToken(null);
    setPlayer(player);
  }
  if (done) return <p role="status">Password changed. You are logged in here, and nowhere else.</p>;
  return (
    <IfLinkWorks token={token} purpose="reset" otherwise={<Open view="forgot">Send another</Open>}>
      <form {...sending.form(reset)}>
        <NewPassword label="New password" sending={sending} />
        {bringGuest}
        {rememberMe}
        <Submit sending={sending}>Save password</Submit>
      </form>
    </IfLinkWorks>
  );
}

function Open({ view, children }: { view: "login" | "forgot"; children: string }) {
  return (
    <button type="button" className="button button-main" onClick={() => accountDialog.set(view)}>
      {children}
    </button>
  );
}
