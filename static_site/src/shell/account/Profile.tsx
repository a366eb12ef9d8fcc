import { useRef, useState } from "react";
import { Link } from "wouter";
import { accountDialog, logOut, type Me, setPlayer } from "../../kit/account.ts";
import { post, send } from "../../kit/api.ts";
import { Banner } from "../../kit/ui/Banner.tsx";
import { HousePicker } from "../../kit/ui/HousePicker.tsx";
import {
  Field,
  FormError,
  NewPassword,
  Submit,
  useSending,
  type Values,
  whereMailGoes,
} from "./forms.tsx";
import { YourData } from "./YourData.tsx";

async function change(values: Values): Promise<void> {
  setPlayer(await send<Me>("PATCH", "/api/me", values));
}

export function Profile({ player }: { player: Me }) {
  const sending = useSending();
  const leaving = useSending();
  const [house, setHouse] = useState(player.house);
  const wanted = useRef(player.house);
  /** Arrow keys outrun the requests, so the last choice is sent when the one before has been. */
  function chooseHouse(next: string) {
    wanted.current = next;
    setHouse(next);
    void sending.run(async () => {
      let saved = player.house;
      try {
        while (wanted.current && wanted.current !== saved) {
          const house = wanted.current;
          await change({ house });
          saved = house;
        }
      } finally {
        setHouse(saved);
      }
    });
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex items-center gap-3">
        <Banner house={player.house} className="h-16" />
        <div className="min-w-0 flex-1">
          <p className="truncate text-2xl font-semibold">{player.nickname}</p>
          <p className="truncate text-sm text-dim">{player.email}</p>
          <Link
            href={`/players/${player.nickname}`}
            className="text-sm text-cyan underline"
            onClick={() => accountDialog.set(null)}
          >
            Public profile
          </Link>
        </div>
        <button
          type="button"
          className="button shrink-0"
          onClick={() => leaving.run(() => logOut().then(() => accountDialog.set(null)))}
        >
          Log out
        </button>
      </div>
      <FormError sending={leaving} />
      {!player.email_verified && <Unverified player={player} />}
      <HousePicker value={house} onChange={chooseHouse} />
      <FormError sending={sending} />
      {player.has_password && <PasswordChange />}
      <YourData player={player} />
    </div>
  );
}

function Unverified({ player }: { player: Me }) {
  const sending = useSending();
  const [sent, setSent] = useState(false);
  const sendAgain = () => post("/api/auth/verification-mail").then(() => setSent(true));
  return (
    <div role="status" className="rounded-lg border border-gold/40 p-3 text-sm text-gold">
      {!player.email &&
        "Your address went to a Google account. Log in with your nickname in its place."}
      {player.email && (sent ? "A new link is on its way. " : "Your address is not verified yet. ")}
      {player.email && !sent && (
        <button type="button" className="underline" onClick={() => sending.run(sendAgain)}>
          Send the link again
        </button>
      )}
      <p className="text-dim">{player.email && whereMailGoes()}</p>
      <FormError sending={sending} />
    </div>
  );
}

function PasswordChange() {
  const sending = useSending(["password", "current_password"]);
  const [step, setStep] = useState<"closed" | "open" | "done">("closed");
  if (step === "done") {
    return (
      <p role="status" className="text-center text-sm text-lime">
        Password changed. Other devices are logged out.
      </p>
    );
  }
  if (step === "closed") {
    return (
      <button type="button" className="button" onClick={() => setStep("open")}>
        Change password
      </button>
    );
  }
  return (
    <form {...sending.form((values) => change(values).then(() => setStep("done")))}>
      <Field
        label="Current password"
        name="current_password"
        type="password"
        autoComplete="current-password"
        autoFocus
        error={sending.errorOf("current_password")}
      />
      <NewPassword label="New password" sending={sending} />
      <Submit sending={sending}>Save password</Submit>
    </form>
  );
}
