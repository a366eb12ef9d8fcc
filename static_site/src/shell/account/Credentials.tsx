/** Changing the password or the address. Either takes the current password. */
import { useState } from "react";
import { type Me, setPlayer } from "../../kit/account.ts";
import { api, isRetryable, newKey } from "../../kit/api.ts";
import { Email, Field, NewPassword, Submit, useSending, type Values } from "./forms.tsx";

type Part = "password" | "email";

const DONE = {
  password: "Password changed. Other devices are logged out.",
  email: "Address saved.",
};

export function Credentials({ player }: { player: Me }) {
  const [open, setOpen] = useState<Part | null>(null);
  const [done, setDone] = useState<Part | null>(null);
  const toggle = (part: Part, label: string) => (
    <button
      type="button"
      className="button px-2 aria-expanded:border-cyan"
      aria-expanded={open === part}
      onClick={() => setOpen(open === part ? null : part)}
    >
      {label}
    </button>
  );
  function finish() {
    setDone(open);
    setOpen(null);
  }
  return (
    <>
      <div className="grid gap-2 sm:grid-cols-2">
        {toggle("password", "Change password")}
        {toggle("email", player.email ? "Change address" : "Add an address")}
      </div>
      {open && <ChangeForm key={open} part={open} player={player} onDone={finish} />}
      {done && !open && (
        <p role="status" className="text-center text-sm text-lime">
          {DONE[done]}
        </p>
      )}
    </>
  );
}

function ChangeForm({ part, player, onDone }: { part: Part; player: Me; onDone(): void }) {
  const sending = useSending([part, "current_password"]);
  const [key] = useState(newKey);

  async function save(body: Values) {
    const changed = await api.patch("/api/me", { body, key }).catch((error) => {
      if (part !== "password" || !isRetryable(error)) throw error;
      // No reply came, but if the new password works, it has been set.
      const login = { email: player.email ?? player.nickname, ...body, remember: false };
      return api.post("/api/auth/login", { body: login, token: null }).catch(() => {
        throw error;
      });
    });
    setPlayer(changed);
    onDone();
  }

  return (
    <form {...sending.form(save)}>
      <Field
        label="Current password"
        name="current_password"
        type="password"
        autoComplete="current-password"
        autoFocus
        error={sending.errorOf("current_password")}
      />
      {part === "password" ? (
        <NewPassword label="New password" sending={sending} />
      ) : (
        <Email
          label="New e-mail address"
          sending={sending}
          hint="We will mail a link to confirm it."
        />
      )}
      <Submit sending={sending}>{part === "password" ? "Save password" : "Save address"}</Submit>
    </form>
  );
}
